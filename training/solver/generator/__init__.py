"""Seeded word problems, told from simulated stories."""
