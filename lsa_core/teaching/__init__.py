"""The arithmetic of the lessons, on tables small enough to project, and the worksheet."""
