"""The view that sets one choice against another."""
