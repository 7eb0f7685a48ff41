"""Making the pack and training the models. Never imported to solve."""
