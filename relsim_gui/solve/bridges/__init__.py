"""The view of the stem's bridges, and of the corpus's wordings that go with them."""
