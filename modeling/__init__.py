"""Configurations and models. Nothing here reads files or text."""
