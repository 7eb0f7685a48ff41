"""An OpenSearch cluster as a source: one document a sentence, cut into tokens by us."""
