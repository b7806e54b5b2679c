"""What runs in the worker processes.

It is imported there as a package of its own, and uses only the standard library and SUMO, so that a worker
starts without NumPy, Numba, Gymnasium or the user's main module.
"""
