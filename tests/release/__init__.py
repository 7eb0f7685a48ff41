"""What release 0.1.0 wrote and offered, which every later commit must still open and offer."""
