"""The dispatching rules against a plain scheduler, and users' own rules against them."""

import math

import gymnasium
import numpy as np
import pytest

from tests.support.shops import DIRECT, RULE, random_flexible, started
from trafficenvs import InputError, evaluate
from trafficenvs.jobshop import RULES


class PlainShop:
    """Non-delay dispatching as the docs describe it, with lists and no events."""

    def __init__(self, routes, families, setups, instance):
        self.routes, self.families, self.setups = routes, families, setups
        self.ready, self.dues, self.weights = (list(instance[key]) for key in ("releases", "dues", "weights"))
        self.steps = [0] * len(routes)
        self.free, self.worked, self.last = [0] * len(setups), [0] * len(setups), [None] * len(setups)

    def options(self, job):
        return self.routes[job][self.steps[job]] if self.steps[job] < len(self.routes[job]) else {}

    def time(self, job, machine):
        last, family = self.last[machine], self.families[job][self.steps[job]]
        return self.options(job)[machine] + (0 if last is None else self.setups[machine][last][family])

    def queue(self, machine, now):
        return [job for job, ready in enumerate(self.ready) if ready <= now and machine in self.options(job)]

    def queued_work(self, machine, now):
        return sum(self.options(job)[machine] / len(self.options(job)) for job in self.queue(machine, now))

    def rank(self, rule, job, machine, now):
        left, time, due = self.routes[job][self.steps[job] :], self.time(job, machine), self.dues[job]
        work, later = (sum(min(each.values()) for each in part) for part in (left, left[1:]))
        ahead = [(self.queued_work(m, now), duration) for m, duration in (left[1:] or [{}])[0].items()]
        next_queue, next_duration = min(ahead, key=lambda pair: (sum(pair), pair[1]), default=(0, 0))
        mean = np.mean([self.time(other, machine) for other in self.queue(machine, now)])
        load = math.exp(self.worked[machine] / now) if now else 1
        return {
            "spt": time,
            "covert": (-np.clip(1 - (due - now - work) / (2 * work), 0, 1) / time, time),
            "cr": (due - now) / work,
            "fifo": self.ready[job],
            "edd": due,
            "mwkr": -work,
            "mor": -len(left),
            "atc": -self.weights[job] / time * math.exp(-max(due - now - time - 3 * later, 0) / (3 * mean)),
            "winq": time + next_queue + next_duration,
            "rr": (due - now - time - later) * time / (time + later) / load + load * time + next_queue,
        }[rule]

    def run(self, rule):
        schedule, jobs = {}, range(len(self.routes))
        while pairs := [(max(self.ready[j], self.free[m]), m) for j in jobs for m in self.options(j)]:
            now, machine = min(pairs)
            job = min(self.queue(machine, now), key=lambda job: self.rank(rule, job, machine, now))
            free = [m for m in self.options(job) if self.free[m] <= now]
            machine = min(free, key=lambda m: (self.time(job, m), self.options(job)[m]))
            schedule[job, self.steps[job]], time = (machine, now), self.time(job, machine)
            self.ready[job] = self.free[machine] = now + time
            self.worked[machine] += time
            self.last[machine] = self.families[job][self.steps[job]]
            self.steps[job] += 1
        return schedule


@pytest.mark.parametrize("flexible", [False, True])
@pytest.mark.parametrize("rule", RULES)
def test_each_rule_matches_a_plain_non_delay_scheduler(rule, flexible):
    # A job's share of a queue is exact for multiples of 12, so that ties stay ties.
    (routes, families, setups), instance = random_flexible(1, jobs=30, times=range(12, 108, 12))
    instance["releases"], instance["dues"] = instance["releases"] * 120, instance["dues"] * 60
    if not flexible:
        routes, setups = [[dict([*each.items()][:1]) for each in route] for route in routes], setups * 0
        instance |= {
            key: [[each[0] for each in job] for job in instance[key]] for key in ("machines", "durations")
        }
        del instance["families"], instance["setups"]
    expected = PlainShop(routes, families, setups, instance).run(rule)
    for env_id in RULE, DIRECT:
        evaluate(env := gymnasium.make(env_id, instance=instance), rule)
        rows = env.unwrapped.schedule().rows()
        assert {(row["job"], row["operation"]): (row["machine"], row["start"]) for row in rows} == expected


def test_rule_choices_are_each_rules_action():
    env = started(DIRECT, size=(12, 2), alternatives=(1, 2), due_factor=1)
    assert env.observe("rule-choices").tolist() == [env.rule_action(rule) for rule in RULES]
    assert len(set(env.observe("rule-choices"))) > 2


def winq(queue):
    return queue.operation_duration + queue.setup + queue.work_queued_at_next_machine + queue.next_duration


def first_action(observation, info):
    return np.zeros(np.shape(info["time"]), int)[()]


BUSY = {"jobs": 60, "machines": 4, "utilization": 1.5, "alternatives": (1, 2), "setups": 4, "families": 3}


@pytest.mark.parametrize("elementwise", [False, True])
def test_a_rule_of_ones_own_matches_the_built_in_one(elementwise):
    sizes = []

    def rule(queue):
        sizes.append(len(set(queue.machine)))
        return winq(queue)

    rule.elementwise = elementwise
    envs = gymnasium.make_vec(RULE, 5, rules=[rule, "spt"], **BUSY)
    assert evaluate(envs, first_action, 5) == evaluate(envs, "winq", 5) != evaluate(envs, "spt", 5)
    assert (max(sizes) > 1) == elementwise  # otherwise it sees one queue at a time


def test_own_rules_and_named_ones_mix_in_a_batch():
    own = gymnasium.make_vec(RULE, 6, rules=[lambda queue: queue.time_until_due, "spt", winq], **BUSY)
    named = gymnasium.make_vec(RULE, 6, rules=["edd", "spt", "winq"], **BUSY)
    assert evaluate(own, "random", 6) == evaluate(named, "random", 6)


@pytest.mark.parametrize(
    ("rule", "cause"),
    [(lambda queue: queue.slack.argmin(), "a number for each"), (lambda queue: queue.slack * np.nan, "NaN")],
)
def test_a_faulty_rule_is_named_and_changes_nothing(rule, cause):
    env = started(RULE, rules=[rule, "spt"], **BUSY)
    before = env.metrics()
    with pytest.raises(InputError, match=f"<lambda>.*{cause}"):
        env.step(0)
    assert env.metrics() == before
    env.step(1)
