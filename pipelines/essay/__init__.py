"""The essay-organization pipeline, its feedback and its report."""
