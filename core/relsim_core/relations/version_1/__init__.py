"""The relation models of release 0.1.0. Only an SVM that a user trained with it needs them."""
