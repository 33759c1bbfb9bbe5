"""Machinery that knows nothing of words: arrays, the cache, queues, limits and messages."""
