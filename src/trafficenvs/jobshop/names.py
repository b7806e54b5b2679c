"""The names that users choose among. Reading instances and checking arguments need no Numba."""

RULES = ("spt", "covert", "cr", "fifo", "edd", "mwkr", "mor", "atc", "winq", "rr")
OBJECTIVES = ("tardiness", "flow_time", "makespan", "weighted_tardiness")
DISTRIBUTIONS = ("integer", "uniform", "exponential")
