"""Results, ratings and seasons."""
