"""Detailed rows, the graph, the candidates and the chart, on shops small enough to work out by hand."""

import gymnasium
import numpy as np
import pytest

from tests.support.shops import DIRECT, RULE, random_flexible, started
from trafficenvs import evaluate
from trafficenvs.jobshop.gantt import REPAIR
from trafficenvs.jobshop.repairs import repairs_since

# Each job is its own family. Row r's actions are 2r, for its fastest machine, and 2r + 1.
SHOP = {
    "machines": [[0, 1], [[1, 0], 2], [0, [2, 1]], [1, 0]],
    "durations": [[4, 2], [[6, 3], 5], [1, [7, 8]], [2, 9]],
    "dues": [10, 20, 30, 40],
    "weights": [1, 2, 3, 4],
    "setups": np.arange(16).reshape(4, 4),
}


def after(*actions, **arguments):
    env = started(DIRECT, instance=SHOP, **arguments)
    for action in actions:
        assert env.action_masks()[action]
        env.step(action)
    return env


def named(names, values):
    return dict(zip(names, values.tolist(), strict=True))


def test_a_flexible_episode_by_hand():
    env = after()
    assert (env.alternatives, env.action_masks().tolist()) == (2, [1, 0, 1, 1, 1, 0, 1, 0, 0])
    env = after(3, 4)  # job 1 on its slower machine until 6, and job 2 on machine 0 until 1
    assert env.action_masks().tolist() == [1, 0, 0, 0, 1, 0, 0, 0, 1]
    env.step(0)  # from family 2 to family 0 takes 8
    assert env.schedule()["setup"].tolist() == [0, 0, 8]
    assert env.task._shops.arrays.machines["done_at"][0, :2].tolist() == [13, 6]


def test_unscaled_rows_by_hand():
    env = after(4, 8, observation="details", scaled=False)  # at time 1, all machines are free
    rows = env.observe("details")
    assert named(env.feature_names, rows[2]) == {
        "can_start": 1,
        "operation_duration": 3,
        "work_left": 8,
        "operations_left": 2,
        "time_until_machine_is_free": 0,
        "work_queued_at_machine": 4 + 3 / 2,
        "time_waited": 1,
        "slack": 11,
        "machine": 0,
        "setup": 9,
        "queue_length": 2,
        "next_machine": 2,
        "next_duration": 5,
        "work_queued_at_next_machine": 7 / 2,
        "time_in_shop": 1,
        "time_until_due": 19,
        "weight": 2,
    }
    assert (rows[3, [1, 2, 8]].tolist(), rows[4, 11], rows[1].any()) == ([6, 11, 1], -1, False)
    assert env.observe("jobs")[1].tolist() == [*rows[2, :8], 6]


def test_scaled_details_begin_with_the_default_rows():
    env = started(DIRECT, jobs=40, utilization=1.5, breakdowns=(200, 30))
    for _ in range(150):
        rows = env.step(env.action_masks().argmax())[0]
        assert env.observe("details")[:, :8] == pytest.approx(rows, abs=1e-6)


def test_the_graph_by_hand():
    env = after(3, 4, observation="graph", scaled=False)  # at time 1; job 1 runs on machine 1 until 6
    graph, names = env.observe("graph"), env.feature_names
    assert graph["operation_mask"].tolist() == [1, 1, 1, 1, 0, 1, 1, 1]
    assert [link for link in graph["precedence_links"].tolist() if link != [-1, -1]] == [
        [0, 1],
        [2, 3],
        [6, 7],
    ]
    links = {
        tuple(link): named(names["assignments"], row)
        for link, row in zip(graph["assignment_links"].tolist(), graph["assignments"], strict=True)
        if link != [-1, -1]
    }
    durations = {(0, 0): 4, (1, 1): 2, (2, 1): 5, (3, 2): 5, (5, 2): 7, (5, 1): 8, (6, 1): 2, (7, 0): 9}
    assert {link: row["duration"] for link, row in links.items()} == durations
    assert links[0, 0] == {"can_start": 1, "duration": 4, "setup": 8}
    legal = graph["action_links"][np.flatnonzero(env.action_masks()[:-1])]
    assert graph["assignment_links"][legal].tolist() == [[0, 0], [5, 2]]
    starts = graph["operations"][:, names["operations"].index("earliest_start")]
    assert starts.tolist() == [0, 5, 0, 5, 0, 0, 5, 7]
    assert graph["operations"][7].tolist() == [0, 0, 9, 7, 9, 1, 1, 40 - 1 - 7 - 9, 4]
    assert graph["machines"][1].tolist() == [1, 0, 5, 2, 2 + 8 / 2, 5 + 2 + 8 / 2 + 2]


def test_graphs_of_unlike_instances_batch():
    instances = [SHOP, random_flexible(0, 7, 5)[1]]
    envs = gymnasium.make_vec(DIRECT, 8, instances=instances, observation="graph")
    graphs, _ = envs.reset(seed=0)
    assert graphs in envs.observation_space
    sizes = [(len(each.machines), len(each.machine_names)) for each in envs.episode_instance()]
    assert list(zip(graphs["operation_mask"].sum(1), graphs["machine_mask"].sum(1), strict=True)) == sizes
    assert len(set(sizes)) == 2
    alone = started(DIRECT, 5, instances=instances, observation="graph").observe("graph")
    assert all((graphs[name][5] == array).all() for name, array in alone.items())


def test_candidates_by_hand():
    jobs = [[(0, 4), (1, 2)], [(0, 3), (2, 5), (1, 1)], [(1, 2), (0, 9), (2, 6)]]
    env = started(DIRECT, instance=jobs, scaled=False)
    env.step(2)
    _, actions, features, names = env.candidates()
    assert actions.tolist() == [0, 1]
    # Loads are 16, 5 and 11. Machine 0 needs 16 and a tail of 2; the longest job, 17.
    expected = {
        "time_left": 18,
        "longest_job_share": 17 / 18,
        "job_share": 9 / 18,
        "job_margin": 9,
        "behind_longest_job": 8,
        "machine_share": 16 / 18,
        "sole_share": 16 / 18,
        "machine_margin": 0,
        "rival_tail": 2 - 6,
        "rival_duration": 1,
        "first_arrival": 2,
        "first_arrival_tail": 0,
        "urgent_arrival": 2,
        "other_machines": 0,
        "waiting_ahead": 0,
        "load_ahead": (11 + 5) / 16 / 2,
        "critical_work_ahead": 5 * (11 / 16) ** 8 + (5 / 16) ** 8,
        "until_bottleneck": 18,
        "bottleneck_backlog": 7,
        "duration_1": 5,
        "margin_1": 18 - (3 + 11),
        "wait_1": -3,
        "wait_2": 2 - 8,
        "duration_3": 0,
    }
    assert {name: named(names, features[1])[name] for name in expected} == pytest.approx(expected)
    flexible = after(6, scaled=False).candidates()  # machine 1 is taken until 2
    row = named(names, flexible.features[flexible.actions.tolist().index(2)])
    assert (row["other_machines"], row["extra_duration"], row["end_elsewhere"]) == (1, 0, 2 + 6 - 3)


@pytest.mark.parametrize(
    "arguments",
    [
        {"instances": [random_flexible(seed, 3 + seed)[1] for seed in range(3)], "breakdowns": (30, 5)},
        {"jobs": 30, "machines": 3, "alternatives": (1, 2), "utilization": 2, "processing_time": (0, 2)},
        {"jobs": 30, "machines": 3, "utilization": 2, "slots": 4},
    ],
)
def test_candidates_are_the_legal_actions(arguments):
    envs = gymnasium.make_vec(DIRECT, 4, **arguments)
    _, info = envs.reset(seed=0)
    envs.action_space.seed(0)
    for _ in range(150):
        worlds, actions, features, _ = envs.candidates()
        assert np.array_equal((worlds, actions), np.nonzero(info["action_mask"][:, :-1]))
        assert np.isfinite(features).all()
        assert np.array_equal(features[:, :17], envs.observe("details")[worlds, actions])
        info = envs.step(envs.action_space.sample(tuple(info["action_mask"])))[4]


def test_the_repairs_that_are_drawn_are_those_that_held_work_up():
    evaluate(env := gymnasium.make(RULE, jobs=40, machines=2, breakdowns=(60, 15)), "spt")
    shop = env.unwrapped
    delays = []
    for row in shop.schedule().rows():
        starts, ends = repairs_since(shop.task._shops.arrays, 0, row["machine"], 0).T
        delays.append((np.minimum(ends, row["end"]) - np.maximum(starts, row["start"])).clip(0).sum())
        assert row["end"] - row["start"] - row["duration"] == pytest.approx(delays[-1], abs=1e-6)
    assert np.count_nonzero(delays) > 10


def chart_row(**arguments):
    """A line of pixels along the first machine's bars, above their labels."""
    evaluate(env := gymnasium.make(RULE, render_mode="rgb_array", **arguments), "fifo")
    return env.render()[40 + 5, 88:896], env.unwrapped.metrics()["makespan"]


def test_the_chart_shows_setups_and_repairs_at_their_lengths():
    pixels, _ = chart_row(instance=[[(0, 10)], [(0, 10)]], setups=20)
    white = (pixels == 255).all(axis=1).reshape(4, -1).mean(axis=1)
    assert white == pytest.approx([0, 0.5, 0.5, 0], abs=0.03)
    pixels, makespan = chart_row(instance=[[(0, 100)]], breakdowns=(30, 30))
    assert (pixels == REPAIR).all(axis=1).mean() * 6 / 5 == pytest.approx(1 - 100 / makespan, abs=0.03)


def test_every_job_in_the_chart_has_its_own_look():
    evaluate(env := gymnasium.make(RULE, instance=[[(0, 1)]] * 50, render_mode="rgb_array"), "fifo")
    middles = (88 + (np.arange(50) + 0.5) * 808 / 50).astype(int)
    looks = env.render()[[45, 66]][:, middles].astype(int).transpose(1, 0, 2).reshape(50, 6)
    distances = np.linalg.norm(looks[:, None] - looks, axis=2)
    assert distances[np.triu_indices(50, 1)].min() > 35
