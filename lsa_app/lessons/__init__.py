"""The Learn page: lessons from assets/lessons, each with a prediction and a live picture."""

from lsa_app.lessons.loading import lesson_templates

__all__ = ["lesson_templates"]
