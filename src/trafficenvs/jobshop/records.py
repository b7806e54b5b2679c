"""The records that hold a shop, and the codes that Python and the kernels share."""

from trafficenvs.jit.records import F4, F8, I1, I2, I4, I8, U8, Record
from trafficenvs.jobshop.names import DISTRIBUTIONS, OBJECTIVES, RULES

SPT, COVERT, CR, FIFO, EDD, MWKR, MOR, ATC, WINQ, RR, OWN_RULE = range(len(RULES) + 1)
TARDINESS, FLOW_TIME, MAKESPAN, WEIGHTED_TARDINESS = range(len(OBJECTIVES))
INTEGER, UNIFORM, EXPONENTIAL = range(len(DISTRIBUTIONS))
RANDOM_ORDER, ASCENDING_ORDER, LISTED_ROUTES = range(3)
QUEUE, JOBS, NOTHING = range(3)  # what a step observes
UNRELEASED, OUTSIDE, QUEUED, RUNNING, DONE = range(5)  # a job's stage
DECIDING, NEEDS_ROOM, FINISHED, OUT_OF_TIME = range(4)  # why a shop has stopped
NONE = -1


class Alternative(Record):
    """A machine that can do an operation. Each operation has `Settings.width` of these, the fastest first.

    The first also holds what is true of the whole operation.
    """

    duration: F8
    work: F8  # of this operation and the job's later ones, each on its fastest machine
    family: I4
    machine: I2
    count: I2  # of the operation's alternatives


class Candidate(Record):
    """A job's place in one machine's queue. A waiting job stands in the queue of each of its alternatives."""

    duration: F8
    slot: I4
    machine: I4


class Link(Record):
    """A candidate's neighbours. Kept apart, the links of a long queue stay in the cache."""

    next: I4
    previous: I4


class Job(Record):
    """`machine` and `duration` are those of the current operation: its fastest, until it starts."""

    release: F8
    due: F8
    ready: F8  # when it joined its queues
    duration: F8
    work: F8
    weight: F8
    running: I1  # 0 or 1: as a factor, it spares the observation a branch
    stage: I1
    claim: I1  # how badly it needs a row
    machine: I2
    alternatives: I2
    step: I4
    steps: I4
    number: I4
    first: I4  # operation
    family: I4
    next: I4  # among the free slots, the jobs outside, or a static instance's releases
    watched: I4  # its place among the jobs that are not yet late
    row: I4  # in a direct shop, or NONE


class Machine(Record):
    done_at: F8
    flips_at: F8  # when it next fails or is mended
    left: F8  # of its operation, when it failed
    queued_work: F8  # a job with n alternatives counts for 1/n
    worked: F8  # the time of all that it has started
    random: U8
    entry: U8  # its operation's place in the log
    job: I4
    head: I4  # the first candidate of its queue
    queued: I4
    family: I4  # that it is set up for, or NONE
    seen_busy: F4  # what the jobs' rows show of it
    seen_free: I1
    loaded: I1  # 0 or 1, like `Job.running`
    down: I1


class Entry(Record):
    """An operation in the log."""

    duration: F8
    setup: F8
    start: F8
    end: F8
    release: F8
    due: F8
    weight: F8
    job: I4
    operation: I4
    machine: I4


class ListedJob(Record):
    release: F8
    due: F8
    weight: F8
    first: I4
    steps: I4
    next: I4  # the job that is released after it


class Listing(Record):
    """One of the instances that a reset may draw. Random jobs have a single one."""

    mean_duration: F8
    mean_work: F8
    changeover: F8  # the setup between any two families, where there is no table
    first_setup: I8
    setups_a_machine: I8  # 0 if the machines share one table
    families: I4  # in the table, or 0
    first_job: I4
    first_released: I4
    jobs: I4
    machines: I4


class State(Record):
    now: F8
    origin: F8  # the end of the warm-up
    horizon: F8
    next_arrival: F8
    next_event: F8
    next_due: F8
    flow_time: F8
    tardiness: F8
    weighted_tardiness: F8
    late_weight: F8
    busy_time: F8
    paid: F8  # the cost that rewards have covered
    reported: F8  # the time of the last step
    mean_duration: F8
    mean_work: F8
    seed: U8
    arrival_random: U8
    job_random: U8
    trait_random: U8  # for alternatives, families and weights
    logged: U8
    status: I4
    forced_rule: I4
    listing: I4
    jobs: I4
    machines: I4
    machine: I4  # for which a rule decides
    own_pick: I4  # the candidate that a user's rule prefers
    upcoming: I4  # a static instance's next job
    released: I4
    finished: I4
    counted: I4
    open: I4  # counted jobs in the shop
    late: I4
    tardy: I4
    watching: I4
    loaded: I4  # machines that hold a job
    working: I4  # those of them that are not broken
    slots_used: I4
    free_slot: I4
    rows_taken: I4
    rows_returned: I4
    rowless: I4
    first_outside: I4
    last_outside: I4


class Settings(Record):
    duration: F8
    mean_gap: F8
    shortest: F8
    longest: F8
    due_factor: F8
    uptime: F8
    downtime: F8
    static: I4  # every job is known at reset
    listed: I4  # and is not drawn
    direct: I4
    capped: I4
    scaled: I4
    has_setups: I4
    has_traits: I4  # random jobs have alternatives, families or weights
    warmup: I4
    warmup_rule: I4
    objective: I4
    observation: I4
    keep_schedule: I4
    routing: I4
    distribution: I4
    fewest_operations: I4
    most_operations: I4
    fewest_alternatives: I4
    width: I4  # the most alternatives of an operation
    families: I4
