"""A verdict put into words and worked examples. Scoring never imports this package."""
