"""The Learn page: lessons from assets/lessons, each with a prediction and a live picture."""
