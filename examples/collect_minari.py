"""Record max-pressure as a Minari data set, then clone its behaviour from the data alone.

Minari keeps data sets in ~/.minari, or in MINARI_DATASETS_PATH, and refuses a name that is taken.
"""

import argparse

import gymnasium
import minari
import numpy as np
import torch

import trafficenvs

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--episodes", type=int, default=20)
parser.add_argument("--name", default="trafficenvs/cross/max-pressure-v0")
arguments = parser.parse_args()
torch.manual_seed(0)

# Minari wants the same keys in every step's info.
env = gymnasium.make("trafficenvs/Signal-v0", engine="native", metrics_in_info=False)
recorder = minari.DataCollector(env, record_infos=True)
trafficenvs.evaluate(recorder, "max-pressure", arguments.episodes)
recorder.create_dataset(
    arguments.name, algorithm_name="max-pressure", description="One signal, native engine"
)
recorder.close()

dataset = minari.load_dataset(arguments.name)
env = dataset.recover_environment()
seen = torch.as_tensor(np.concatenate([episode.observations[:-1] for episode in dataset]))
legal = torch.as_tensor(np.concatenate([episode.infos["action_mask"][:-1] for episode in dataset])).bool()
chosen = torch.as_tensor(np.concatenate([episode.actions for episode in dataset]))
network = torch.nn.Sequential(
    torch.nn.Linear(seen.shape[1], 64), torch.nn.ReLU(), torch.nn.Linear(64, legal.shape[1])
)
optimizer = torch.optim.Adam(network.parameters(), 1e-2)


def clone(observation, info):
    return np.where(info["action_mask"], network(torch.as_tensor(observation)).detach(), -np.inf).argmax()


print(f"delay before: {trafficenvs.evaluate(env, clone, seed=1000)[0]['delay']:.1f}")
for rows in torch.randint(len(seen), (1000, 256)):
    scores = network(seen[rows]).masked_fill(~legal[rows], -torch.inf)
    optimizer.zero_grad()
    torch.nn.functional.cross_entropy(scores, chosen[rows]).backward()
    optimizer.step()
print(f"delay after: {trafficenvs.evaluate(env, clone, seed=1000)[0]['delay']:.1f}")
