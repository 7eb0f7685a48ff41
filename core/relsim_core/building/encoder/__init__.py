"""Training the encoder's adapters. Only this package needs PyTorch and transformers."""
