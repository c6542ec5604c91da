"""BERT pretraining that computes only what its loss needs."""
