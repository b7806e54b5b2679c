"""Whole studies: benchmarks, comparisons of the engines, and the papers."""
