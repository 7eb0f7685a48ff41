"""How each step of a slide is drawn."""
