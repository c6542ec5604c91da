"""chalkwork: small, fast, explainable models for school work."""
