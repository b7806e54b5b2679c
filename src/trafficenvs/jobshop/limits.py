"""The sizes past which a shop is refused."""

MOST_MACHINES = 1_000
MOST_JOBS = 100_000_000
MOST_LISTED_OPERATIONS = 5_000_000
MOST_SLOTS = 100_000
MOST_TIME = 1e12
MOST_BYTES = 2**32  # of one batch of worlds
MOST_BREAKDOWNS_AN_OPERATION = 1_000
MOST_DOWNTIME_RATIO = 100  # beyond it, the clock could outgrow the precision that an uptime needs
MOST_ALTERNATIVES = 20_000_000  # operations times the most machines of any one, over all instances
MOST_WEIGHT = 1e6
SHORTEST_SPAN = 1e-9
