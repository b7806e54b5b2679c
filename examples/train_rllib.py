"""RLlib's PPO routes vehicles that come and go, sampling on several Ray workers.

To go beyond one machine, start a Ray cluster and set RAY_ADDRESS.
"""

import argparse

import pettingzoo
import ray
from ray.rllib.algorithms.ppo import PPOConfig
from ray.rllib.core.rl_module.default_model_config import DefaultModelConfig
from ray.tune import register_env

from trafficenvs.wrappers.rllib import RLlibEnv

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--env", default="Routing-v0", help="or SignalRouting-v0, or a signal id")
parser.add_argument("--iterations", type=int, default=20)
parser.add_argument("--workers", type=int, default=2)
arguments = parser.parse_args()


def make_env(config):
    import trafficenvs  # noqa: F401  (registers the ids in each worker)

    guided = {"guided_share": 0.2} if "Routing" in arguments.env else {}
    name = f"trafficenvs/{arguments.env}"
    return RLlibEnv(
        pettingzoo.make("parallel", name, scenario="town", engine="native", duration=600, **guided)
    )


def kind_of(agent, *_, **__):
    """All vehicles share one policy, and all signals another."""
    return agent.partition("_")[0]


ray.init(include_dashboard=False)
register_env("traffic", make_env)
algorithm = (
    PPOConfig()
    .environment("traffic")
    .env_runners(num_env_runners=arguments.workers, batch_mode="complete_episodes", sample_timeout_s=None)
    .multi_agent(policies=set(map(kind_of, make_env({}).possible_agents)), policy_mapping_fn=kind_of)
    .rl_module(model_config=DefaultModelConfig(fcnet_hiddens=[64, 64]))
    .training(train_batch_size_per_learner=400, minibatch_size=256, num_epochs=4, lr=1e-3, vf_clip_param=1e6)
    .debugging(seed=0)
    .build_algo()
)
for iteration in range(arguments.iterations):
    sampled = algorithm.train()["env_runners"]
    print(f"return in iteration {iteration}: {sampled['episode_return_mean']:.0f}")
print("healthy workers:", algorithm.env_runner_group.num_healthy_remote_workers())
algorithm.stop()
ray.shutdown()
