"""One description of someone's work, for project files, links and the browser's copy."""
