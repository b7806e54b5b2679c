"""Train one policy for all vehicles on a batch of native worlds, and score it on SUMO. It needs PyTorch.

With --signals, one policy for all signals learns beside it. The algorithm is PPO.
"""

import argparse

import numpy as np
import torch
from torch import nn
from torch.distributions import Categorical

import trafficenvs

WORLDS, MINIBATCHES = 8, 48


def network(inputs, outputs):
    layers = nn.Sequential(
        nn.Linear(inputs, 32), nn.Tanh(), nn.Linear(32, 32), nn.Tanh(), nn.Linear(32, outputs)
    )
    nn.init.zeros_(layers[-1].weight)
    return layers


class Vehicles(nn.Module):
    """One network scores every exit, so that the policy fits any map. It starts near the shortest path."""

    discount, reward_scale = 1.0, 1 / 60

    def __init__(self):
        super().__init__()
        self.actor, self.critic = network(12, 1), network(12, 1)

    def forward(self, seen):
        exits = seen.unflatten(1, (-1, 6))
        legal, minutes, detour = exits[..., 0], exits[..., 1], exits[..., 2]
        near = torch.softmax(-4 * detour + 30 * legal, dim=1)[..., None]
        junction = (near * exits).sum(dim=1, keepdim=True).expand_as(exits)
        inputs = torch.cat([exits, junction], dim=2).log1p()
        value = (near * (self.critic(inputs) - minutes[..., None])).sum(dim=(1, 2))
        return 4 * self.actor(inputs)[..., 0] - 4 * torch.tanh(3 * detour), value


class Signals(nn.Module):
    discount, reward_scale = 0.98, 1 / 200  # a second's discount

    def __init__(self, features, phases):
        super().__init__()
        self.actor, self.critic = network(features, phases), network(features, 1)

    def forward(self, seen):
        return self.actor(seen), self.critic(seen)[:, 0]


def as_tensor(seen):
    if isinstance(seen, dict):
        seen = np.hstack([seen["traffic"], seen["announced"] / 10])
    return torch.as_tensor(seen)


def choices(model, seen, mask):
    logits, value = model(seen)
    return Categorical(logits=logits.masked_fill(mask == 0, -1e9), validate_args=False), value


@torch.no_grad()
def act(model, observation, reward, terminated, info):
    """Sample an action for each row, and note all that learning needs."""
    seen, mask = as_tensor(observation), torch.as_tensor(info["action_mask"])
    policy, value = choices(model, seen, mask)
    action = torch.multinomial(policy.probs, 1)[:, 0]
    return {
        "seen": seen,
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
        policy, value = choices(model, rows["seen"][part], rows["mask"][part])
        ratio = (policy.log_prob(rows["action"][part]) - rows["log_prob"][part]).exp()
        gain = (advantage[part] - advantage[part].mean()) / (advantage[part].std(correction=0) + 1e-8)
        loss = -torch.min(ratio * gain, ratio.clamp(0.8, 1.2) * gain).mean()
        loss += nn.functional.huber_loss(value, rows["value"][part] + advantage[part])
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


def train(batch, models, updates):
    optimisers = {side: torch.optim.Adam(model.parameters(), 3e-3) for side, model in models.items()}
    for update in range(updates):
        steps = list(play(batch, models, seed=update * WORLDS))
        for side, model in models.items():
            learn(model, optimisers[side], [step[side] for step in steps])


def greedy(models):
    """A policy for `trafficenvs.evaluate` on a batch."""

    @torch.no_grad()
    def policy(observation, info):
        seen, info = by_side(observation, info)
        masks = {side: torch.as_tensor(info[side]["action_mask"]) for side in models}
        best = {
            s: choices(models[s], as_tensor(seen[s]), masks[s])[0].logits.argmax(1).numpy() for s in models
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
    parser.add_argument("--updates", type=int, default=100, help="each after an episode in every world")
    parser.add_argument("--episodes", type=int, default=3, help="to score on")
    parser.add_argument("--score-on", default="sumo", help="the engine")
    arguments = parser.parse_args()
    torch.set_num_threads(1)  # so small a network gains nothing from more
    torch.manual_seed(0)

    task = {key: getattr(arguments, key) for key in ("scenario", "demand_scale", "duration")}
    if arguments.signals:
        task |= {"id": "SignalRouting-v0", "preset": "Signal-v0", "vehicle_reward": arguments.reward}
    else:
        task |= {"id": "Routing-v0", "reward": arguments.reward}
    baseline = "max-pressure+fastest-path" if arguments.signals else "fastest-path"
    models = {"vehicles": Vehicles()}
    with trafficenvs.make_batch(worlds=WORLDS, engine="native", **task) as batch:
        if arguments.signals:
            features = sum(part.shape[0] for part in batch.single_observation_space["signals"].values())
            models["signals"] = Signals(features, batch.single_action_space["signals"].n)
        train(batch, models, arguments.updates)
    with trafficenvs.make_batch(engine=arguments.score_on, **task) as batch:
        for name, policy in {baseline: baseline, "ppo": greedy(models)}.items():
            episodes = trafficenvs.evaluate(batch, policy, arguments.episodes, seed=1_000_000)
            print(f"travel time of {name}: {np.mean([episode['travel_time'] for episode in episodes]):.1f}")


if __name__ == "__main__":
    main()
