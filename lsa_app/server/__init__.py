"""What concerns the process that serves all visitors."""
