"""From an essay as it was typed to the organization model's inputs."""
