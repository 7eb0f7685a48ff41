"""A pair's counts when a server gives them. Each ratio of equation 5 comes from one source."""
