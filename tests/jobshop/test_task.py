import subprocess
import sys
import tracemalloc

import gymnasium
import numpy as np
import pytest

from tests.support.shops import DIRECT, RULE, grouped, play_any_actions, started
from trafficenvs import InputError, evaluate

# Job 0 needs machine 0 for 4 and machine 1 for 2. Job 1 needs machine 0 for 1. Job 2 comes at 3.
SMALL = {
    "machines": [[0, 1], [0], [1]],
    "durations": [[4, 2], [1], [5]],
    "releases": [0, 0, 3],
    "dues": [5, 2, 6],
}


def test_a_direct_episode_by_hand():
    env = started(DIRECT, instance=SMALL)
    assert env.action_masks().tolist() == [1, 1, 0, 1]
    steps = [env.step(action) for action in (0, 3, 1, 0, 2)]  # job 2 is kept waiting for job 0
    assert [step[4]["time"] for step in steps] == [3, 4, 4, 6, 11]
    assert [step[1] for step in steps] == pytest.approx([-1 / 3, -1 / 3, 0, -2 / 3, -5 / 3])
    assert steps[2][4]["action_mask"].tolist() == [1, 0, 1, 1]
    assert steps[3][4]["action_mask"].tolist() == [0, 0, 1, 0]  # nothing is left to wait for
    expected = {"makespan": 11, "flow_time": 19 / 3, "tardiness": 3, "tardy_share": 1, "utilization": 12 / 22}
    assert env.metrics() == pytest.approx(expected | {"jobs": 3, "unfinished": 0})


def test_observations_by_hand():
    env = started(DIRECT, instance=SMALL)
    assert env.observe("small").tolist() == [2, 0]  # slacks of -1 and 1
    # The mean operation is 3 and the mean job 4.
    rich = [2 / 6, 5 / 17, 1 / 4, 4 / 7, 0, -1 / 5, 1 / 2, 3.5 / 7.5, 2 / 10, 0, 0, 0]
    assert env.observe("rich") == pytest.approx(rich)
    assert env.observe("jobs")[2, 6] == pytest.approx(-3 / 7)  # not released for another 3
    rows = env.step(0)[0]  # at time 3
    assert rows[0] == pytest.approx([0, 4 / 7, 3 / 7, 1.5 / 2.5, 1 / 4, 1 / 13, 0, -1 / 5])
    assert rows[1] == pytest.approx([0, 1 / 4, 1 / 5, 0.75 / 1.75, 1 / 4, 1 / 13, 3 / 7, -2 / 6])
    assert rows[2, 0] == 1


def test_unfinished_jobs_count():
    env = started(DIRECT, instance=SMALL, duration=3.5, reward="flow_time")
    first, second = env.step(0), env.step(2)
    assert second[2:4] == (False, True)
    assert first[1] + second[1] == pytest.approx(-(3.5 + 3.5 + 0.5) / 3)
    assert env.metrics()["tardiness"] == pytest.approx(1.5 / 3)
    assert env.metrics()["unfinished"] == 3


def test_a_masked_action_dispatches_by_fifo_and_a_foreign_one_raises():
    env = started(DIRECT, instance=SMALL)
    with pytest.raises(InputError, match="outside"):
        env.step(4)
    env.step(2)
    assert env.schedule()["job"].tolist() == [0]


def test_the_default_objective_is_makespan_only_without_due_dates():
    undated = SMALL["machines"], SMALL["durations"]
    for instance, objective in (SMALL, "tardiness"), (undated, "makespan"):
        (episode,) = evaluate(gymnasium.make(RULE, instance=instance), "spt")
        assert episode["return"] == pytest.approx(-episode[objective])


def test_a_seed_gives_the_same_jobs_under_any_policy():
    def jobs(env_id, seed):
        shop, _, _ = play_any_actions(env_id, seed, jobs=60, operations=(2, 5), breakdowns=(200, 30))
        kept = ("machine", "duration", "release", "due")
        rows = grouped(shop.schedule(), "job")
        return {job: [[row[name] for name in kept] for row in rows[job]] for job in rows}

    assert jobs(RULE, 5) == jobs(DIRECT, 5) != jobs(RULE, 6)


@pytest.mark.parametrize("routing", ["random", "flow"])
def test_routes_follow_their_arguments(routing):
    shop, _, _ = play_any_actions(RULE, jobs=600, machines=5, operations=(2, 4), routing=routing)
    routes = [[row["machine"] for row in rows] for rows in grouped(shop.schedule(), "job").values()]
    assert {len(set(route)) for route in routes} == {len(route) for route in routes} == {2, 3, 4}
    assert all(route == sorted(route) for route in routes) == (routing == "flow")
    assert np.bincount(shop.schedule()["machine"]) == pytest.approx([360] * 5, rel=0.12)
    assert set(shop.schedule()["duration"]) == set(range(1, 50))


def test_utilization_is_that_of_the_busiest_machine():
    env = gymnasium.make(RULE, machines=2, routing=[[0, 1, 0], [0]], utilization=0.6, jobs=20_000)
    assert evaluate(env, "fifo")[0]["utilization"] == pytest.approx((0.6 + 0.2) / 2, rel=0.03)


def test_a_duration_alone_lets_jobs_arrive_until_the_end():
    (episode,) = evaluate(gymnasium.make(RULE, duration=100_000), "spt")
    assert episode["jobs"] == pytest.approx(100_000 * 0.85 / 25, rel=0.05)
    assert episode["unfinished"] > 0
    assert episode["return"] == pytest.approx(-episode["tardiness"])


BUSY_SHOPS = [
    {"jobs": 500, "machines": 40, "utilization": 0.95, "operations": (20, 40)},
    {"jobs": 400, "machines": 2, "utilization": 0.7, "breakdowns": (20_000, 6_000), "warmup": 150},
    {"jobs": 400, "machines": 3, "utilization": 2, "processing_time": (0, 3)},
    {"jobs": 400, "machines": 4, "utilization": 2, "alternatives": (1, 3), "setups": 9, "families": 3},
]


@pytest.mark.parametrize("arguments", BUSY_SHOPS)
@pytest.mark.parametrize("rule", ["spt", "covert", "mwkr", "rr"])
def test_a_rule_gives_one_schedule_in_both_ids_however_busy_the_shop(arguments, rule):
    envs = [gymnasium.make(env_id, **arguments) for env_id in (RULE, DIRECT)]
    by_rule, direct = (evaluate(env, rule, seed=0)[0] for env in envs)
    schedule = envs[0].unwrapped.schedule()
    assert schedule.rows() == envs[1].unwrapped.schedule().rows()
    assert by_rule["tardiness"] == pytest.approx(direct["tardiness"])
    present = [
        set(schedule["job"][(schedule["release"] <= t) & (t < schedule["end"])])
        for t in schedule["end"][::50]
    ]
    assert max(map(len, present)) > 100


def test_every_job_that_can_start_has_a_row_in_a_busy_shop():
    """So a rule of the user's own, read from the rows, sees what the built-in one sees."""
    by_rule, env = gymnasium.make(RULE, **BUSY_SHOPS[0]), gymnasium.make(DIRECT, **BUSY_SHOPS[0]).unwrapped
    (expected,), (rows, _), done = evaluate(by_rule, "spt", seed=0), env.reset(seed=0), False
    assert len(rows) == 100
    while not done:
        rows, _, done, _, _ = env.step(np.lexsort((env.row_jobs(), rows[:, 1], -rows[:, 0]))[0])
    assert env.metrics()["flow_time"] == pytest.approx(expected["flow_time"])


def test_rows_are_reused_by_later_jobs():
    env = started(DIRECT, jobs=12, slots=2, utilization=2)
    done = False
    while not done:
        action = env.action_masks().argmax()
        job = env.row_jobs()[action]
        done = env.step(action)[2]
        assert env.schedule()["job"][-1] == job
    assert set(env.schedule()["job"]) == set(range(12))


@pytest.mark.parametrize("env_id", [RULE, DIRECT])
def test_a_snapshot_outlasts_the_growth_of_the_arrays(env_id):
    env = started(env_id, jobs=300, machines=2, utilization=2, breakdowns=(100, 10))
    moment = env.snapshot()

    def finish():
        steps = [env.step(1)]
        while not steps[-1][2]:
            steps.append(env.step(1))
        return [(step[0].tobytes(), step[1]) for step in steps], env.schedule().rows(), env.metrics()

    first = finish()
    env.restore(moment)
    assert finish() == first


def test_a_snapshot_of_another_instance_is_refused():
    moment = started(DIRECT, instance=SMALL).snapshot()
    with pytest.raises(InputError, match="taken with instance="):
        started(DIRECT, instance=SMALL | {"machines": [[0, 1], [1], [0]]}).restore(moment)


def test_threads_change_nothing():
    one, two = (gymnasium.make_vec(RULE, 2048, jobs=30, machines=2, threads=threads) for threads in (1, 2))
    assert evaluate(one, "cr", 2048) == evaluate(two, "cr", 2048)


def test_memory_is_flat_unless_the_schedule_is_kept():
    def peak(jobs, **arguments):
        env = gymnasium.make(RULE, jobs=jobs, machines=2, utilization=0.3, **arguments)
        tracemalloc.start()
        evaluate(env, "spt")
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    peak(10)
    assert peak(60_000) < 100_000
    assert peak(6_000, keep_schedule=True) > 500_000
    with pytest.raises(InputError, match="keep_schedule=True"):
        started(RULE, jobs=1_000_000).schedule()


def test_an_observation_and_a_reward_of_ones_own():
    class Queue:
        space = gymnasium.spaces.Box(0, 1, (3,))

        def __call__(self, task):
            return task.observe("rich")[:, :3]

    env = started(RULE, observation=Queue(), reward=lambda task: -task.observe("small")[:, 0])
    observation, reward, *_ = env.step(0)
    assert observation.tolist() == env.observe("rich")[:3].tolist()
    assert (env.observation_space, reward) == (Queue.space, -env.observe("small")[0])


@pytest.mark.parametrize(
    "arguments", [{"instance": SMALL}, {"instance": [[(0, 0)]]}, {"machines": 200, "operations": 2}]
)
def test_the_picture_keeps_its_size_and_shows_the_work(arguments):
    env = started(DIRECT, render_mode="rgb_array", **arguments)
    empty = env.render()
    env.step(0)
    assert env.render().shape == empty.shape
    assert (env.render() != empty).any()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"rules": ["sptt"]}, "Did you mean 'spt'"),
        ({"rules": []}, "one or more"),
        ({"reward": "flowtime"}, "Did you mean 'flow_time'"),
        ({"observation": "jobs"}, "Unknown observation"),
        ({"utilisation": 0.8}, "Did you mean 'utilization'"),
        ({"utilization": 85}, "utilization must be"),
        ({"utilization": float("nan")}, "utilization must be"),
        ({"machines": 0}, "machines must be"),
        ({"jobs": 10**9}, "100,000,000"),
        ({"duration": 1e12}, "limit"),
        ({"operations": 11}, "from 1 to 10"),
        ({"routing": [[0, 10]]}, "from 0 to 9"),
        ({"routing": [[]]}, "at least one"),
        ({"processing_time": (5, 1)}, "most processing_time"),
        ({"processing_time": (0.5, 2)}, "uniform"),
        ({"breakdowns": (1, 1e12)}, "time to repair"),
        ({"breakdowns": 5}, "mean time between failures"),
        ({"breakdowns": (1e-6, 1e-6)}, "times an operation"),
        ({"instance": SMALL, "utilization": 0.5}, "cannot go with an instance"),
        ({"instance": SMALL | {"durations": [[4, -2], [1], [5]]}}, "Job 0 has the duration -2"),
        ({"instance": SMALL | {"durations": [[4], [1], [5]]}}, "differ in shape"),
        ({"instance": SMALL | {"dues": [1]}}, "dues must hold 3"),
        ({"instance": SMALL | {"releases": [0, np.nan, 0]}}, "Job 1 has the release nan"),
        ({"instance": [[(0, 1)], []]}, "Job 1 has no operations"),
        ({"instance": [[(-1, 1)]]}, "at least 0"),
        ({"instance": 7}, "must be a path"),
        ({"instance": [[[(0, 1), (0, 2)]]]}, "machine 0 twice"),
        ({"instance": [[{}]]}, "one or more machines"),
        ({"instance": [[{0: 1, 1: np.nan}]]}, "Job 0 has the duration nan"),
        ({"instance": SMALL | {"weights": [1, -1, 1]}}, "Job 1 has the weight -1"),
        ({"instance": SMALL | {"families": [0, 1, 0]}}, "no setup times"),
        ({"instance": SMALL | {"families": [0, -1, 0], "setups": 1}}, "from 0 to"),
        ({"instance": SMALL | {"families": [0, 1], "setups": 1}}, "for each job"),
        ({"instance": SMALL, "setups": np.ones((2, 2))}, "2 rows, but the families need 3"),
        ({"instance": SMALL, "setups": np.ones((5, 3, 3))}, "tables for 5 machines"),
        ({"instance": SMALL, "instances": [SMALL]}, "not both"),
        ({"instance": SMALL, "size": (3, 3)}, "cannot go with an instance"),
        ({"instance": "mk11"}, "Unknown instance"),
        ({"instances": []}, "at least one"),
        ({"size": 5}, "jobs, machines"),
        ({"size": (10**7, 10)}, "jobs of size"),
        ({"size": (3, 3), "utilization": 0.5}, "cannot go with size"),
        ({"size": (3, 3), "alternatives": 4}, "from 1 to 3"),
        ({"setups": 5}, "number of job families"),
        ({"setups": (1, 5)}, "square table"),
        ({"setups": [[0, -1], [1, 0]]}, "from 0 to"),
        ({"setups": [[0, 1], [1, 0]], "families": 3}, "2 rows"),
        ({"families": 3}, "only for setups"),
        ({"weights": [1, "2"]}, "Each of weights"),
        ({"processing_time": 0}, "most processing_time"),
    ],
)
def test_bad_arguments_name_their_cause(arguments, cause):
    with pytest.raises(InputError, match=cause):
        gymnasium.make(RULE, **arguments)


def test_a_batch_beyond_the_memory_limit_is_refused():
    with pytest.raises(InputError, match="GiB"):
        gymnasium.make_vec(DIRECT, 100_000, slots=100_000)


def test_a_rule_says_when_it_cannot_serve():
    with pytest.raises(InputError, match="needs JobShop-v0"):
        evaluate(gymnasium.make("trafficenvs/DigitGame-v0"), "spt")


def test_sumo_is_never_loaded():
    script = (
        "import sys, gymnasium, trafficenvs\n"
        f"trafficenvs.evaluate(gymnasium.make({RULE!r}, jobs=5), 'spt')\n"
        "sys.exit(bool({'libsumo', 'sumolib', 'traci', 'trafficenvs.engines'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
