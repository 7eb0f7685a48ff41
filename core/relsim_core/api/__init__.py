"""The public functions and classes besides `Solver`. `relsim_core` imports each on first use."""
