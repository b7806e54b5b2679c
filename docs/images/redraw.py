"""Redraw the pictures beside this file: `python docs/images/redraw.py [NAME ...]`."""

import sys
from contextlib import closing
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

import trafficenvs
from trafficenvs import registry
from trafficenvs.rendering import draw_map

FOLDER = Path(__file__).parent
WIDE_JUNCTION = (-105, -62, 105, 62)

# File: (id, its arguments, policy, the renderer's area and size, the recording's arguments)
EPISODES = {
    "signal-v0.png": ("Signal-v0", {}, "max-pressure", (WIDE_JUNCTION, 760), {"skip": 420}),
    "signal-counts-v0.png": (
        "SignalCounts-v0",
        {"scenario": "arterial"},
        "program",
        ((170, 190, 1030, 410), 1000),
        {"skip": 640},
    ),
    "signal-saturation-v0.png": (
        "SignalSaturation-v0",
        {"scenario": "lopsided"},
        "program",
        (WIDE_JUNCTION, 760),
        {"skip": 575},
    ),
    "signal-priority-v0.png": (
        "SignalPriority-v0",
        {"scenario": "mixed"},
        "program",
        (WIDE_JUNCTION, 760),
        {"skip": 1290},
    ),
    "routing-v0.png": ("Routing-v0", {"guided_share": 0.2}, "fastest-path", (None, 860), {"skip": 400}),
    "signal-routing-v0.png": (
        "SignalRouting-v0",
        {"scenario": "grid", "guided_share": 0.2},
        "webster+fastest-path",
        (None, 760),
        {"skip": 300},
    ),
    "navigation-v0.png": ("Navigation-v0", {}, "fastest-path", (None, 860), {"skip": 25, "seed": 2}),
    "readme.gif": (
        "SignalPriority-v0",
        {"scenario": "mixed"},
        "priority",
        (WIDE_JUNCTION, 760),
        {"skip": 1165, "frames": 120, "fps": 8},
    ),
}
MAPS = {"arterial": 860, "grid": 560, "town": 760, "braess": 640}
SHOPS = {
    "job-shop-v0.png": (
        "JobShop-v0",
        {"duration": 13_000, "due_factor": 3, "utilization": 0.7, "breakdowns": (900, 30)},
    ),
    "job-shop-direct-v0.png": (
        "JobShopDirect-v0",
        {"size": (8, 6), "alternatives": (1, 2), "breakdowns": (700, 30)},
    ),
}
# File: (scenario, policy, the method of a trace, its arguments)
FIGURES = {
    "figure-time-space.png": ("arterial", "program", "time_space", {"start": 500}),
    "figure-timeline.png": ("cross", "actuated", "timeline", {"start": 500}),
    "figure-congestion.png": ("town", "program", "congestion", {"start": 300}),
}


def save_small(picture, name):
    """Flat colours lose nothing visible in a palette, and take a third of the space."""
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(FOLDER / name, optimize=True)


def draw_episode(name):
    env_id, arguments, policy, view, timing = EPISODES[name]
    interface = registry.ENVIRONMENTS[env_id].interfaces[0]
    with closing(registry.make(env_id, interface, **arguments)) as env, TemporaryDirectory() as scratch:
        env.unwrapped.renderer.look_at(*view)
        trafficenvs.record(env, policy, film := Path(scratch, name), **timing)
        if film.suffix == ".png":
            save_small(Image.open(film), name)
        else:
            (FOLDER / name).write_bytes(film.read_bytes())


def draw_figure(name):
    scenario, policy, method, arguments = FIGURES[name]
    with closing(registry.make("Signal-v0", "gymnasium", scenario=scenario, duration=900)) as env:
        figure = getattr(trafficenvs.trace(env, policy), method)(**arguments)
    figure.savefig(file := BytesIO(), format="png")
    save_small(Image.open(file).convert("RGB"), name)


def draw_shop(name):
    env_id, arguments = SHOPS[name]
    env = registry.make(env_id, "gymnasium", render_mode="rgb_array", setups=8, families=3, **arguments)
    trafficenvs.evaluate(env, "winq")
    save_small(Image.fromarray(env.render()), name)


def draw_scenario(name):
    scenario = name.removeprefix("map-").removesuffix(".png")
    save_small(Image.fromarray(draw_map(trafficenvs.Scenario.load(scenario), size=MAPS[scenario])), name)


if __name__ == "__main__":
    painters = dict.fromkeys(EPISODES, draw_episode) | {f"map-{name}.png": draw_scenario for name in MAPS}
    painters |= dict.fromkeys(SHOPS, draw_shop) | dict.fromkeys(FIGURES, draw_figure)
    for name in sys.argv[1:] or painters:
        painters[name](name)
        print(name)
