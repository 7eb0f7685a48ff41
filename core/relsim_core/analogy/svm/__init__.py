"""Section 4.2: the support vector machine, how it is fitted, and where its files are."""
