"""Reading a user's corpus: files become passages, and worker processes cut those into sentences."""
