"""From a question to a verdict: patterns, symmetries, borrowing, features and the SVM."""
