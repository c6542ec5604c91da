"""Pretraining and measuring MathBERT."""
