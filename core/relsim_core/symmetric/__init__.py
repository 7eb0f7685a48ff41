"""Word similarity: symmetric patterns (SPs), word vectors and nearest neighbours."""
