"""The ways to get a pair's counts: literally, with borrowing from neighbours, or from a server."""
