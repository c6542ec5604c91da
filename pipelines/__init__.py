"""The pipelines, and what they say to people."""
