"""The view that changes the evidence and shows what follows."""
