"""The essay-organization model."""
