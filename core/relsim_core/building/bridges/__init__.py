"""Making the bridge models: word forms and vectors, the offline model, centres and wordings."""
