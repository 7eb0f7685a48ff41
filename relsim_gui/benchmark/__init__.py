"""The Benchmark page: accuracy on a file of questions, and the paper's study of it."""
