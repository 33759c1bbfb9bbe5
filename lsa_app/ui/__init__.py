"""Widgets and page furniture that the views and lessons are built from."""
