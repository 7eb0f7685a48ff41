"""The Deck page, and the commands that keep and present decks."""
