"""Sources of evidence: what they answer, and the index and the pack that answer it."""
