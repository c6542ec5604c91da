"""Data readers, collators, metrics and recipes."""
