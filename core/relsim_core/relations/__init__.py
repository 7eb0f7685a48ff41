"""What kind of relation a pair stands in."""
