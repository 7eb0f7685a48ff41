"""The public functions and classes. `relsim_core` imports each on first use."""
