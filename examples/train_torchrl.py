"""TorchRL's PPO controls one signal, under action masks, on a batch of native worlds."""

import argparse

import gymnasium
import torch
from tensordict.nn import TensorDictModule
from torchrl.envs import GymWrapper, RewardScaling
from torchrl.modules import MLP, MaskedCategorical, ProbabilisticActor, ValueOperator
from torchrl.objectives import ClipPPOLoss
from torchrl.objectives.value import GAE

import trafficenvs

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--iterations", type=int, default=60)
arguments = parser.parse_args()
torch.manual_seed(0)

# TorchRL needs same-step autoreset. It reads the masks from `info` by itself.
envs = gymnasium.make_vec(
    "trafficenvs/Signal-v0", 128, engine="native", duration=300, autoreset_mode="SameStep"
)
env = GymWrapper(envs, categorical_action_encoding=True)
env = env.append_transform(RewardScaling(0, 0.05))
env.set_seed(0)

inputs, phases = envs.single_observation_space.shape[0], int(envs.single_action_space.n)
scores = MLP(inputs, phases, num_cells=[64, 64])
actor = ProbabilisticActor(
    TensorDictModule(
        lambda seen, mask: (scores(seen), mask.bool()), ["observation", "action_mask"], ["logits", "mask"]
    ),
    in_keys=["logits", "mask"],
    distribution_class=MaskedCategorical,
    return_log_prob=True,
)
critic = ValueOperator(MLP(inputs, 1, num_cells=[64, 64]))
advantage = GAE(gamma=0.95, lmbda=0.9, value_network=critic, average_gae=True)
loss = ClipPPOLoss(actor, critic, functional=False)
optimizer = torch.optim.Adam([*scores.parameters(), *critic.parameters()], 3e-3)


def greedy(observation, info):
    with torch.no_grad():
        legal = torch.as_tensor(info["action_mask"]).bool()
        return scores(torch.as_tensor(observation)).masked_fill(~legal, -torch.inf).argmax().item()


def delay():
    with gymnasium.make("trafficenvs/Signal-v0", engine="native", duration=900) as single:
        return trafficenvs.evaluate(single, greedy, seed=1000)[0]["delay"]


print(f"delay before: {delay():.1f}")
for _ in range(arguments.iterations):
    with torch.no_grad():
        steps = advantage(env.rollout(60, actor, break_when_any_done=False)).reshape(-1)
    for _ in range(3):
        for rows in torch.randperm(len(steps)).split(512):
            terms = loss(steps[rows])
            optimizer.zero_grad()
            (terms["loss_objective"] + terms["loss_critic"] + terms["loss_entropy"]).backward()
            optimizer.step()
print(f"delay after: {delay():.1f}")
