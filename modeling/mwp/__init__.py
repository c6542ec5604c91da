"""The word-problem solver: encoder, goal-driven tree decoder and teacher."""
