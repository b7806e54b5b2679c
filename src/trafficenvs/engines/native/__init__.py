"""The native engine: a batched microsimulator in Numba."""
