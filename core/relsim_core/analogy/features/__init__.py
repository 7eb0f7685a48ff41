"""What the SVM is given: the eight scores, and under the default preset further groups."""
