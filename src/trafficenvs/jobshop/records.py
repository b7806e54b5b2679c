"""The records that hold a shop, and the codes that Python and the kernels share."""

import numpy as np

RULES = ("spt", "covert", "cr", "fifo", "edd", "mwkr", "mor")
SPT, COVERT, CR, FIFO, EDD, MWKR, MOR = range(len(RULES))
OBJECTIVES = ("tardiness", "flow_time", "makespan")
TARDINESS, FLOW_TIME, MAKESPAN = range(len(OBJECTIVES))
DISTRIBUTIONS = ("integer", "uniform", "exponential")
INTEGER, UNIFORM, EXPONENTIAL = range(len(DISTRIBUTIONS))
RANDOM_ORDER, ASCENDING_ORDER, LISTED_ROUTES = range(3)
SMALL, RICH, JOBS, RULE_CHOICES = range(4)  # observations
UNRELEASED, OUTSIDE, QUEUED, RUNNING, DONE = range(5)  # a job's stage
DECIDING, NEEDS_ROOM, FINISHED, OUT_OF_TIME = range(4)  # why a shop has stopped
NONE = -1


def _record(integers: str, reals: str, streams: str = "") -> np.dtype[np.void]:
    groups = ((reals, np.float64), (streams, np.uint64), (integers, np.int32))
    return np.dtype([(name, kind) for names, kind in groups for name in names.split()], align=True)


# `work` is the duration of this operation and of the job's later ones.
OPERATION = _record("machine", "duration work")

# `machine`, `duration` and `work` describe the current operation, number `step` of `steps`. `next` links a
# queue or the free slots. `watched` is the job's place among those not yet late, `row` its action or NONE,
# and `claim` how badly it needs one.
# `running` here and `loaded` below are 0 or 1: as factors, they spare the observation unpredictable branches.
JOB = _record(
    "number stage first step steps machine next watched row claim", "release due ready duration work running"
)

# `left` is the work still to do, as of the last breakdown or observation; `entry` is the operation's place in
# the log. The `seen_` fields are what the jobs' rows show of the machine.
MACHINE = _record(
    "job down head queued seen_free", "done_at flips_at left loaded queued_work seen_busy", "random entry"
)

ENTRY = _record("job operation machine", "duration start end release due")

STATE = _record(
    "status forced_rule machine released finished counted open late tardy watching "
    "loaded working slots_used free_slot rows_taken rows_returned rowless first_outside last_outside",
    "now origin horizon next_arrival next_event next_due flow_time tardiness busy_time paid reported",
    "arrival_random job_random logged",
)

SETTINGS = _record(
    "static direct capped jobs warmup warmup_rule objective observation keep_schedule "
    "routing distribution fewest_operations most_operations",
    "duration mean_gap shortest longest due_factor uptime downtime mean_duration mean_work",
)
