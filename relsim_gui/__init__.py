"""The RelSim Explorer window."""
