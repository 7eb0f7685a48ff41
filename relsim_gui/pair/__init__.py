"""The Pair page: one pair by itself, beside another, and in pictures."""
