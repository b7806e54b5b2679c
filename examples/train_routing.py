"""Train one policy for all vehicles on a batch of native worlds, and score it on SUMO. It needs PyTorch.

With --signals, one policy for all signals learns beside it. The algorithm is PPO.
"""

import argparse

import numpy as np
import torch
from gymnasium.spaces import Box, Dict
from torch import nn
from torch.distributions import Categorical

import trafficenvs
from trafficenvs.routing.observations import VehicleObservation

WORLDS, MINIBATCHES = 8, 48


def network(inputs, outputs):
    layers = nn.Sequential(
        nn.Linear(inputs, 32), nn.Tanh(), nn.Linear(32, 32), nn.Tanh(), nn.Linear(32, outputs)
    )
    nn.init.zeros_(layers[-1].weight)
    return layers


class ExitsAndPlace(VehicleObservation):
    """Each exit's usual features and whether `fastest-path` would take it; and the road and destination."""

    def space(self, road_map):
        exits = Box(0, 240, (road_map.exits.shape[1], 7))
        return Dict(exits=exits, place=Box(0, len(road_map.roads), (2,), np.int64))

    def __call__(self, outlook):
        fastest = np.eye(outlook.masks.shape[1], dtype=np.float32)[outlook.fastest_exits(), :, None]
        return {
            "exits": np.concatenate([outlook.features, fastest], axis=2),
            "place": outlook.places[:, [0, 2]],
        }


class Vehicles(nn.Module):
    """One network scores every exit. Tables add what is special about a turn, and about its destination."""

    discount, reward_scale = 1.0, 1 / 60

    def __init__(self, roads, exits):
        super().__init__()
        self.actor, self.critic = network(7, 1), network(7, 1)
        self.by_turn = nn.Parameter(torch.zeros(roads, exits))
        self.by_goal = nn.Parameter(torch.zeros(roads, roads, exits + 1))  # the last column is the critic's

    def forward(self, seen):
        exits, (road, goal) = seen["exits"], seen["place"].T
        minutes, detour, fastest, table = (
            exits[..., 1],
            exits[..., 2],
            exits[..., 6],
            self.by_goal[road, goal],
        )
        inputs, weights = exits.log1p(), torch.softmax(30 * exits[..., 0] - 4 * detour, dim=1)
        value = self.critic((weights[..., None] * inputs).sum(dim=1))[:, 0] - (weights * minutes).sum(dim=1)
        start = fastest - 4 * torch.tanh(3 * detour)  # so that early episodes do not jam
        learnt = self.actor(inputs)[..., 0] + self.by_turn[road] + table[:, :-1]
        return start + 4 * learnt, value + table[:, -1]


class Signals(nn.Module):
    discount, reward_scale = 0.98, 1 / 200  # a second's discount

    def __init__(self, features, phases):
        super().__init__()
        self.actor, self.critic = network(features, phases), network(features, 1)

    def forward(self, seen):
        inputs = torch.hstack([seen["traffic"], seen["announced"] / 10])
        return self.actor(inputs), self.critic(inputs)[:, 0]


def as_tensors(seen):
    return {key: torch.as_tensor(part) for key, part in seen.items()}


def choices(model, seen, mask):
    logits, value = model(seen)
    return Categorical(logits=logits.masked_fill(mask == 0, -1e9), validate_args=False), value


@torch.no_grad()
def act(model, observation, reward, terminated, info):
    """Sample an action for each row, and note all that learning needs."""
    seen, mask = as_tensors(observation), torch.as_tensor(info["action_mask"])
    policy, value = choices(model, seen, mask)
    action = torch.multinomial(policy.probs, 1)[:, 0]
    return {
        **seen,
        "mask": mask,
        "action": action,
        "log_prob": policy.log_prob(action),
        "value": value * ~torch.as_tensor(terminated),
        "reward": torch.tensor(reward * model.reward_scale).float(),
        "discount": torch.tensor(model.discount ** info["elapsed"]).float(),
        "index": torch.as_tensor(info["index"]),
        "previous": torch.as_tensor(info["previous"]),
    }


def learn(model, optimiser, steps):
    rows = {key: torch.cat([step[key] for step in steps]) for key in steps[0]}
    advantage, known = torch.zeros_like(rows["value"]), torch.zeros_like(rows["value"], dtype=torch.bool)
    for step in reversed(steps):  # each row is the outcome of the action in its `previous` row
        linked = step["previous"] >= 0
        row, before = step["index"][linked], step["previous"][linked]
        onward = rows["discount"][row] * (rows["value"][row] + 0.9 * advantage[row])
        advantage[before], known[before] = rows["reward"][row] + onward - rows["value"][before], True
    usable = known.nonzero()[:, 0]
    for part in usable[torch.randperm(len(usable))].chunk(MINIBATCHES):
        some = {key: values[part] for key, values in rows.items()}
        policy, value = choices(model, some, some["mask"])
        ratio = (policy.log_prob(some["action"]) - some["log_prob"]).exp()
        gain = (advantage[part] - advantage[part].mean()) / (advantage[part].std(correction=0) + 1e-8)
        loss = -torch.min(ratio * gain, ratio.clamp(0.8, 1.2) * gain).mean()
        loss += nn.functional.huber_loss(value, some["value"] + advantage[part])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()


def by_side(*parts):
    """Routing-v0's arrays, in the dicts that SignalRouting-v0 uses."""
    return parts if "vehicles" in parts[-1] else [{"vehicles": part} for part in parts]


def play(batch, models, seed):
    """The steps of an episode in every world."""
    seen, info = by_side(*batch.reset(seed=seed))
    reward = {side: np.zeros(len(info[side]["agent"])) for side in models}
    terminated, ended = {side: reward[side] != 0 for side in models}, batch.ended
    while True:
        step = {
            side: act(models[side], seen[side], reward[side], terminated[side], info[side]) for side in models
        }
        yield step
        if (ended := ended | batch.ended).all():
            return
        actions = {side: rows["action"].numpy() for side, rows in step.items()}
        seen, reward, terminated, _, info = by_side(
            *batch.step(actions if "signals" in models else actions["vehicles"])
        )


def train(batch, updates):
    torch.set_num_threads(1)  # so small a network gains nothing from more
    torch.manual_seed(0)
    models = {"vehicles": Vehicles(len(batch.road_map.roads), batch.road_map.exits.shape[1])}
    if isinstance(batch.single_action_space, dict):
        features = sum(part.shape[0] for part in batch.single_observation_space["signals"].values())
        models["signals"] = Signals(features, batch.single_action_space["signals"].n)
    optimisers = {side: torch.optim.Adam(model.parameters()) for side, model in models.items()}
    for update in range(updates):
        steps = list(play(batch, models, seed=update * WORLDS))
        for side, model in models.items():
            optimisers[side].param_groups[0]["lr"] = 5e-3 * (1 - update / updates)
            learn(model, optimisers[side], [step[side] for step in steps])
    return models


def greedy(models):
    """A policy for `trafficenvs.evaluate` on a batch."""

    @torch.no_grad()
    def policy(observation, info):
        seen, info = by_side(observation, info)
        masks = {side: torch.as_tensor(info[side]["action_mask"]) for side in models}
        best = {
            s: choices(models[s], as_tensors(seen[s]), masks[s])[0].logits.argmax(1).numpy() for s in models
        }
        return best if "signals" in models else best["vehicles"]

    return policy


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenario", default="town")
    parser.add_argument("--demand-scale", type=float, default=1.4)
    parser.add_argument("--duration", type=float, default=3600)
    parser.add_argument("--reward", default="own", help="the vehicles': own or marginal")
    parser.add_argument("--signals", action="store_true", help="train the signals too")
    parser.add_argument("--updates", type=int, default=30, help="each after an episode in every world")
    parser.add_argument("--episodes", type=int, default=3, help="to score on")
    parser.add_argument("--score-on", default="sumo", help="the engine")
    arguments = parser.parse_args()

    task = {key: getattr(arguments, key) for key in ("scenario", "demand_scale", "duration")}
    vehicles = {"observation": ExitsAndPlace(), "reward": arguments.reward}
    if arguments.signals:
        vehicles = {f"vehicle_{key}": value for key, value in vehicles.items()} | {"preset": "Signal-v0"}
    task |= {"id": "SignalRouting-v0" if arguments.signals else "Routing-v0", **vehicles}
    baseline = "actuated+fastest-path" if arguments.signals else "fastest-path"
    with trafficenvs.make_batch(worlds=WORLDS, engine="native", **task) as batch:
        models = train(batch, arguments.updates)
    with trafficenvs.make_batch(engine=arguments.score_on, **task) as batch:
        for name, policy in {baseline: baseline, "ppo": greedy(models)}.items():
            episodes = trafficenvs.evaluate(batch, policy, arguments.episodes, seed=1_000_000)
            print(f"travel time of {name}: {np.mean([episode['travel_time'] for episode in episodes]):.1f}")


if __name__ == "__main__":
    main()
