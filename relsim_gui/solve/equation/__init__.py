"""The view that opens up equation 5."""
