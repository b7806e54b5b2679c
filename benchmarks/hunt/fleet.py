"""Drawing vehicle types."""

from collections.abc import Collection

from benchmarks.hunt.draws import Draws
from trafficenvs.scenario.builders import element

MIX, BUS = "mix", "bus"  # the ids that flows refer to
_TWO_WHEELERS = {"bicycles": ("bicycle",), "motorcycles": ("motorcycle", "motorcycle", "moped")}


def draw_fleet(seed: int, step_length: float, extras: Collection[str] = ()) -> tuple[str, str]:
    """The fleet's name, and its types as XML."""
    draws = Draws(seed, "fleet")
    name = draws.weighted({"default cars": 30, "varied cars": 25, "cars and trucks": 45})
    types: list[dict[str, object]] = [{"id": "car", "probability": 1}]
    if name == "varied cars" or (name == "cars and trucks" and draws.chance(0.5)):
        types = [_car(draws, f"car{number}", step_length) for number in range(draws.randint(1, 3))]
    if name == "cars and trucks":
        share = draws.between(0.04, 0.25) * len(types)
        for vehicle_class in draws.sample(("truck", "trailer", "delivery", "coach"), 2):
            types.append({"id": vehicle_class, "vClass": vehicle_class, "probability": share / 2})
    for extra, classes in _TWO_WHEELERS.items():
        if extra in extras:
            riders = Draws(seed, extra)
            vehicle_class = riders.choice(classes)
            types.append({"id": extra, "vClass": vehicle_class, "probability": riders.between(0.03, 0.2)})
    if "IDM" in extras:
        models = Draws(seed, "models")
        for kind in (types[0], *(other for other in types[1:] if models.chance(0.5))):
            kind["carFollowModel"] = "IDM"
    mix = element("vTypeDistribution", {"id": MIX}, *(element("vType", each) for each in types))
    return name, mix + "\n" + element("vType", {"id": BUS, "vClass": "bus"})


def _car(draws: Draws, name: str, step_length: float) -> dict[str, object]:
    ranges = {
        "accel": (1.4, 3.2),
        "decel": (3.5, 5.0),
        "tau": (max(step_length, 0.8), 1.7),
        "sigma": (0.0, 0.8),
        "length": (3.8, 5.8),
        "minGap": (1.5, 3.0),
        "speedDev": (0.0, 0.15),
    }
    changed = {attribute: draws.between(*span) for attribute, span in ranges.items() if draws.chance(0.65)}
    return {"id": name, "probability": 1, **changed}
