"""The interface's languages, and what things are called in them."""
