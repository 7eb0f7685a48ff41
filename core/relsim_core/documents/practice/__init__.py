"""Practice: new questions made from the inventory of bridges, and a student's scores."""
