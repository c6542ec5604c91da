"""Reading essays, and training and evaluating the organization model."""
