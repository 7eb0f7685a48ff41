"""One pair by itself: what relates its words, the pairs like it, and pictures of it."""
