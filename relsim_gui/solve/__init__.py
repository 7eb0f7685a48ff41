"""The Solve page: a question, its verdict, and the evidence behind it."""
