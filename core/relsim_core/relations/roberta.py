"""What both sizes of RoBERTa have in common."""

HEAD_SIZE = 64
FIRST_POSITION = 2
NORM_EPSILON = 1e-5
LINEARS = (
    "attention.self.query",
    "attention.self.key",
    "attention.self.value",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)
"""A layer's linear maps, by their names in the checkpoint."""
SHARED_INPUTS = ("key", "value")
"""These maps read the same inputs as the query's."""
