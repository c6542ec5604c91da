"""Text to symbols: quantities, expression trees, processors and WordPiece training."""
