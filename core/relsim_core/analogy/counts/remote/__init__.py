"""A pair's evidence when a server gives it. Each ratio of equation 5 comes from one source."""
