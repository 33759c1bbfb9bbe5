"""From texts to a stream of tokens, and from tokens to the words that are counted."""
