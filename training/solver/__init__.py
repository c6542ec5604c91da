"""Training and measuring the word-problem solver."""
