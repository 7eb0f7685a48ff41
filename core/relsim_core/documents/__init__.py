"""What is handed out or kept: tables, reports and decks."""
