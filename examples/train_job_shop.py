"""One small policy for job shops of any size, plain or flexible, trained on random instances alone.

A network scores each operation that could start, and waiting scores zero. It plays each instance several
times, and learns by a policy gradient to do as the shorter episodes did. Tests need the extra [instances].
"""

import argparse
import time

import gymnasium
import numpy as np
import torch
from torch import nn

import trafficenvs

INSTANCES, SAMPLES = 16, 16  # in each update
LEARNING_RATE = 0.007
IGNORED = ("machine", "next_machine", "slack", "time_until_due", "time_waited", "time_in_shop")
random = np.random.default_rng(0)


def shops(worlds, **arguments):
    cheap = {"observation": "small", "keep_schedule": False}  # the policy reads `candidates` instead
    return gymnasium.make_vec("trafficenvs/JobShopDirect-v0", worlds, **cheap, **arguments)


def random_shops(flexible):
    if not flexible:
        machines = random.integers(8, 17)
        return shops(INSTANCES * SAMPLES, size=(random.integers(machines, 2.5 * machines), machines))
    machines = random.integers(4, 13)
    return shops(
        INSTANCES * SAMPLES,
        size=(random.integers(10, 21), machines),
        routing=[random.integers(machines, size=random.integers(5, 16)) for _ in range(30)],
        alternatives=(1, random.integers(2, min(machines, 6) + 1)),
        processing_time=(random.integers(1, 6), random.integers(8, 21)),
    )


class Policy(nn.Module):
    def __init__(self):
        super().__init__()
        seen = []
        for envs in map(random_shops, (False, True) * 4):
            envs.reset(seed=0)
            for _ in range(100):
                envs.step(envs.rule_action("mwkr"))
            seen.append(envs.candidates())
        features = torch.from_numpy(np.concatenate([each.features for each in seen]))
        used = torch.tensor([name not in IGNORED for name in seen[0].feature_names])
        self.register_buffer("mean", features.mean(0))
        self.register_buffer("scale", used / (features.std(0) + 0.05))
        self.layers = nn.Sequential(
            nn.Linear(len(used), 64), nn.ReLU(True), nn.Linear(64, 64), nn.ReLU(True), nn.Linear(64, 1)
        )

    def forward(self, features):
        scores = self.layers((torch.from_numpy(features) - self.mean).mul_(self.scale))
        return 3 + 3 * scores[:, 0]  # so that at first it seldom waits


@torch.no_grad()
def play(policy, envs, seeds, sample, lessons=None):
    """Each world's makespan. `lessons` gets the candidates, with d log(chance of the choice) / d score."""
    _, info = envs.reset(seed=seeds)
    count, wait = envs.num_envs, envs.single_action_space.n - 1
    playing, makespans = np.ones(count, bool), np.zeros(count)
    while playing.any():
        worlds, actions, features, _ = envs.candidates()
        scores, may_wait = policy(features).numpy().astype(float), info["action_mask"][:, wait]
        noisy = scores + sample * random.gumbel(size=len(scores))
        best = np.where(may_wait, sample * random.gumbel(size=count), -np.inf)
        np.maximum.at(best, worlds, noisy)
        chosen, action = noisy == best[worlds], np.full(count, wait)
        action[worlds[chosen]] = actions[chosen]
        if lessons is not None:
            odds = np.exp(scores.clip(-500, 500))
            slopes = chosen - odds / (np.bincount(worlds, odds, count) + may_wait)[worlds]
            kept = np.flatnonzero(playing[worlds] & (abs(slopes) > 0.01))  # the others would teach little
            lessons.append((worlds[kept], features[kept], slopes[kept]))
        _, reward, done, _, info = envs.step(action)
        makespans -= reward * playing
        playing &= ~done
    return makespans


def train(policy, seconds):
    first, _, second, _, last = policy.layers
    optimizers = [
        torch.optim.Muon([first.weight, second.weight], 0, 0, momentum=0.9, adjust_lr_fn="match_rms_adamw"),
        torch.optim.Adam([first.bias, second.bias, last.weight, last.bias]),
    ]
    start, updates = time.process_time(), 0
    while (spent := time.process_time() - start) < seconds:
        lessons, seeds = (
            [],
            random.integers(2**62, size=INSTANCES).repeat(SAMPLES),
        )  # a seed fixes an instance
        makespans = play(policy, random_shops(random.random() < 0.45), seeds, True, lessons).reshape(
            -1, SAMPLES
        )
        merits = np.exp(0.6 * (makespans.mean(1)[:, None] - makespans) / (makespans.std(1)[:, None] + 1e-6))
        advantages = (merits / merits.mean(1)[:, None] - 1).ravel()
        worlds, features, slopes = map(np.concatenate, zip(*lessons, strict=True))
        weights = torch.from_numpy(advantages[worlds] * slopes).float()
        policy.zero_grad()
        for at in range(0, len(weights), 2048):
            (-weights[at : at + 2048] @ policy(features[at : at + 2048])).backward()
        nn.utils.clip_grad_norm_(policy.parameters(), 1.0)
        for optimizer in optimizers:
            optimizer.param_groups[0]["lr"] = LEARNING_RATE * (1 - spent / seconds)
            optimizer.step()
        updates += 1
    print(f"updates: {updates}\nprocessor seconds of training: {spent:.0f}", flush=True)


def test(policy, prefix, count, samples):
    gaps = []
    for number in range(1, count + 1):
        envs = shops(samples, instance=f"{prefix}{number:02}")
        gaps.append(100 * (play(policy, envs, 0, samples > 1).min() / envs.instance.best_known - 1))
    label = f"best of {samples}" if samples > 1 else "greedy"
    print(f"by tens: {np.reshape(gaps, (-1, 10)).mean(1).round(1)}")
    print(f"mean % gap on {prefix}01 to {prefix}{count}, {label}: {np.mean(gaps):.2f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--seconds", type=float, default=900, help="of processor time; 0 tests the saved policy"
    )
    parser.add_argument("--samples", type=int, nargs="*", default=[1, 512], help="of each test; 1 is greedy")
    parser.add_argument("--file", default="job_shop_policy.pt")
    arguments = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    policy = Policy()
    if arguments.seconds:
        train(policy, arguments.seconds)
        torch.save(policy.state_dict(), arguments.file)
    policy.load_state_dict(torch.load(arguments.file))
    for samples in arguments.samples:
        test(policy, "ta", 80, samples)
        try:
            test(policy, "mk", 10, samples)
        except trafficenvs.InputError as error:  # no wheel has these
            print(error)
