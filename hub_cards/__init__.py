"""Publishing a model: its card, its export, the endpoint handler and the demo."""
