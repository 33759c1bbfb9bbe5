"""The steps from texts to word vectors. docs/architecture.md shows how to add one."""
