"""The batch of decisions, against the PettingZoo environments."""

import pickle
from collections import defaultdict

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

import trafficenvs
from tests.support.guided import forks, on_both_engines, parallel, trip
from trafficenvs import InputError, make_batch

SHORT = {"engine": "native", "duration": 120}


def by_side(part, name):
    return part if name == "SignalRouting-v0" else {"vehicles": part}


def flat(observation):
    parts = (
        [observation[key] for key in sorted(observation)] if isinstance(observation, dict) else [observation]
    )
    return np.concatenate(parts, axis=-1)


def scrambled(observation, mask):
    """Any legal action, by a rule that depends on the whole observation."""
    legal = np.flatnonzero(mask)
    return legal[int(1e4 * observation.astype(float).sum()) % len(legal)]


def stitched_by_hand(name, seed, **arguments):
    """Each agent's (observation, reward, seconds, terminated, truncated) at its decisions and its end."""
    rows, owed = defaultdict(list), defaultdict(lambda: np.zeros(2))
    with parallel(name, **arguments) as env:
        (seen, infos), rewards, done, cut = env.reset(seed=seed), {}, {}, {}
        while True:
            for agent, info in infos.items():
                appeared = agent not in owed
                owed[agent] += rewards.get(agent, 0), 0 if appeared else info["elapsed"]
                if done.get(agent) or cut.get(agent):
                    rows[agent].append((None, *owed.pop(agent).round(6), done[agent], cut[agent]))
                elif info["deciding"]:
                    rows[agent].append((flat(seen[agent]).tolist(), *owed[agent].round(6), False, False))
                    owed[agent][:] = 0
            if not env.agents:
                return dict(rows), env.metrics()
            actions = {a: scrambled(flat(seen[a]), infos[a]["action_mask"]) for a in env.deciding_agents}
            seen, rewards, done, cut, infos = env.step(actions)


def played(batch, name, seed, episodes):
    """The same for each (world, seed), with a check of the links between an agent's rows."""
    rows, metrics, latest, counts = defaultdict(lambda: defaultdict(list)), {}, {}, defaultdict(int)
    (seen, infos), outcome = batch.reset(seed=seed), None
    while len(metrics) < episodes:
        actions = {}
        for side, info in by_side(infos, name).items():
            features, count = flat(by_side(seen, name)[side]), len(info["world"])
            paid, done, cut = [by_side(part, name)[side] for part in outcome or ()] or np.zeros((3, count))
            assert np.array_equal(info["deciding"], ~np.logical_or(done, cut))
            assert info["index"].tolist() == [*range(counts[side], counts[side] + count)]
            counts[side] += count
            for row, (world, number) in enumerate(zip(info["world"], info["agent"], strict=True)):
                episode, agent = batch.episode_seeds[world], f"{side[:-1]}_{number}"
                assert info["previous"][row] == latest.get((episode, agent), -1)
                latest[episode, agent] = info["index"][row]
                view = features[row].tolist() if info["deciding"][row] else None
                figures = paid[row].round(6), info["elapsed"][row].round(6), done[row], cut[row]
                rows[episode][agent].append((view, *figures))
            actions[side] = list(map(scrambled, features, info["action_mask"]))
        for world in np.flatnonzero(batch.ended):
            metrics[batch.episode_seeds[world]] = batch.final_metrics(world)
        seen, *outcome, infos = batch.step(actions if name == "SignalRouting-v0" else actions["vehicles"])
    return {episode: (dict(rows[episode]), metrics[episode]) for episode in metrics}


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("Routing-v0", {}),
        ("Routing-v0", {"engine": "sumo", "duration": 40}),
        ("Routing-v0", {"guided_share": 0.1, "reward": "everybody"}),
        ("Routing-v0", {"guided_share": 0.5, "reward": "fleet"}),
        ("Routing-v0", {"reward": "marginal"}),
        ("Routing-v0", {"reward": lambda rows: 50 * rows.arrived - rows.own**2 - 1}),
        ("SignalRouting-v0", {}),
        ("SignalRouting-v0", {"preset": "Signal-v0", "decision_interval": 7, "vehicle_reward": "fleet"}),
        ("SignalRouting-v0", {"preset": "Signal-v0", "engine": "sumo", "duration": 30}),
        ("SignalRouting-v0", {"signal_policy": "webster"}),
        ("SignalRouting-v0", {"vehicle_policy": "fastest-path"}),
    ],
)
def test_each_world_plays_pettingzoos_episodes_through_its_restarts(name, arguments):
    arguments = SHORT | arguments
    with make_batch(name, 2, **arguments) as batch:
        episodes = played(batch, name, 5, 3)
    assert {5, 6} < episodes.keys()
    for seed, (rows, metrics) in episodes.items():
        assert rows and (rows, metrics) == stitched_by_hand(name, seed, **arguments)


@on_both_engines
def test_one_car_has_a_row_for_each_choice_and_one_for_its_arrival(tmp_path, engine):
    with make_batch("Routing-v0", scenario=forks(tmp_path, trip("only", 7)), engine=engine) as batch:
        (_, info), rows = batch.reset(seed=0), []
        while not batch.ended[0]:
            offers = [batch.next_roads(0, agent) for agent in info["agent"]]
            actions = [next((a for a, r in enumerate(o) if r in ("a-b", "b-north")), 0) for o in offers]
            _, reward, terminated, _, info = batch.step(actions)
            rows += zip(reward, terminated, info["previous"], strict=True)
        rewards, ends, previous = zip(*rows, strict=True)
        assert batch.route(0, 0) == ["start-a", "a-b", "b-north", "north-c", "c-end"]
        assert (ends, previous) == ((False, False, True), (-1, 0, 1))
        assert rewards[1] == 0 and sum(rewards) == -batch.trips(0)["travel_time"][0]


def test_a_truncated_row_has_the_mask_of_the_choice_ahead():
    with make_batch("Routing-v0", **SHORT) as batch:
        _, info = batch.reset(seed=0)
        while not batch.ended[0]:
            seen, _, _, truncated, info = batch.step(np.zeros_like(info["agent"]))
    legal = seen[truncated, ::6]
    assert legal.any() and info["action_mask"].any(axis=1).all()
    assert np.array_equal(info["action_mask"][truncated][legal.any(axis=1)], legal[legal.any(axis=1)])


@pytest.mark.parametrize(
    ("name", "policy"),
    [
        ("Routing-v0", "fastest-path"),
        ("SignalRouting-v0", "webster+fastest-path"),
        ("SignalRouting-v0", "program"),
    ],
)
def test_evaluate_gives_the_scores_of_pettingzoo(name, policy):
    with make_batch(f"trafficenvs/{name}", 2, **SHORT) as batch, parallel(name, **SHORT) as env:
        for ours, theirs in zip(*(trafficenvs.evaluate(e, policy, 3) for e in (batch, env)), strict=True):
            assert ours == pytest.approx(theirs)


@pytest.mark.parametrize("name", ["Routing-v0", "SignalRouting-v0"])
def test_random_plays_a_seed_alike_in_any_batch(name):
    with make_batch(name, 1, **SHORT) as one, make_batch(name, 3, **SHORT) as three:
        assert trafficenvs.evaluate(one, "random", 3) == trafficenvs.evaluate(three, "random", 3)


@pytest.mark.parametrize("name", ["Routing-v0", "SignalRouting-v0"])
def test_snapshots_and_pickles_carry_on_exactly_past_an_episodes_end(name):
    def play(batch, info, steps):
        policy, outcomes = trafficenvs.make_policy("random", batch), []
        policy.start([1, 2])
        for _ in range(steps):
            outcomes.append(batch.step(policy(None, info)))
            info = outcomes[-1][-1]
        return outcomes

    with make_batch(name, 2, **SHORT) as batch:
        info = play(batch, batch.reset(seed=0)[1], 17)[-1][-1]
        saved, twin = batch.snapshot(), pickle.loads(pickle.dumps(batch))
        first = play(batch, info, 70)
        assert batch.final_metrics(0)
        batch.restore(saved)
        assert data_equivalence(first, play(batch, info, 70), exact=True)
        assert data_equivalence(first, play(twin, info, 70), exact=True)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda good: good[1:], "one for each row"),
        (lambda good: good + 0.5, "whole numbers"),
        (lambda good: good - 1, "hold -1, which is outside"),
        (lambda good: {"vehicles": good}, "whole numbers"),
    ],
)
def test_bad_actions_raise_and_the_episode_goes_on(spoil, message):
    with make_batch("Routing-v0", 4, **SHORT) as batch:
        good = np.zeros_like(batch.reset(seed=0)[1]["agent"])
        with pytest.raises(InputError, match=message):
            batch.step(spoil(good))
        assert len(batch.step(good)[1])


def test_misuse_is_named():
    with pytest.raises(InputError, match=r"Signal-v0 has no batch interface\. It has: gymnasium"):
        make_batch("Signal-v0", 2)
    with pytest.raises(InputError, match="worlds must be a whole number"):
        make_batch("Routing-v0", 0)
    with pytest.raises(InputError, match="Did you mean 'guided_share'"):
        make_batch("Routing-v0", 2, guide_share=1)
    with make_batch("SignalRouting-v0", 2, **SHORT) as batch:
        with pytest.raises(InputError, match="reset"):
            batch.step({})
        batch.reset(seed=[3, 1])
        assert batch.episode_seeds == [3, 1]
        with pytest.raises(InputError, match="Did you mean 'signals'"):
            batch.step({"signal": []})
        with pytest.raises(InputError, match="signals' actions must be 18 whole numbers"):
            batch.step({})
