"""SUMO 1.28's vehicle classes: their permission bits, default dimensions and default emission classes."""

import functools

from trafficenvs.errors import choose

_KMH = 1 / 3.6
_CAR = {
    "length": 5.0,
    "width": 1.8,
    "min_gap": 2.5,
    "max_speed": 200 * _KMH,
    "desired_max_speed": 10_000 * _KMH,
    "accel": 2.6,
    "decel": 4.5,
    "emergency_decel": 9.0,
    "sigma": 0.5,
    "tau": 1.0,
    "factor_mean": 1.0,
    "factor_deviation": 0.1,
    "factor_min": 0.2,
    "factor_max": 2.0,
    "impatience": 0.0,
    "lc_strategic": 1.0,
    "lc_cooperative": 1.0,
    "lc_speed_gain": 1.0,
    "lc_keep_right": 1.0,
    "delta": 4.0,
}


def _like_car(
    length: float = 5.0, width: float = 1.8, spread: float = 0.0, **rest: float
) -> dict[str, float]:
    return _CAR | {"length": length, "width": width, "factor_deviation": spread} | rest


def _drive(top_kmh: float, accel: float, decel: float, emergency_decel: float) -> dict[str, float]:
    return {"max_speed": top_kmh * _KMH, "accel": accel, "decel": decel, "emergency_decel": emergency_decel}


_WALKING, _CYCLING = 5 * _KMH, 20 * _KMH
CLASS_DEFAULTS = {
    **dict.fromkeys(("passenger", "private", "vip", "hov", "evehicle", "custom1", "custom2"), _CAR),
    **dict.fromkeys(("authority", "army", "cable_car", "ignoring"), _like_car()),
    "taxi": _like_car(spread=0.05),
    "emergency": _like_car(6.5, 2.16),
    "delivery": _like_car(6.5, 2.16, 0.05),
    "bus": _like_car(12, 2.5, **_drive(100, 1.2, 4, 7)),
    "coach": _like_car(14, 2.6, 0.05, **_drive(100, 2, 4, 7)),
    "truck": _like_car(7.1, 2.4, 0.05, **_drive(130, 1.3, 4, 7)),
    "trailer": _like_car(16.5, 2.55, 0.05, **_drive(130, 1.1, 4, 7)),
    "motorcycle": _like_car(2.2, 0.9, 0.1, **_drive(200, 6, 10, 10)),
    "moped": _like_car(2.1, 0.78, 0.1, **_drive(60, 1.1, 7, 10)),
    "bicycle": _like_car(1.6, 0.65, 0.1, min_gap=0.5, desired_max_speed=_CYCLING, **_drive(50, 1.2, 3, 7)),
    "scooter": _like_car(1.2, 0.5, 0.1, min_gap=0.5, desired_max_speed=_CYCLING, **_drive(25, 1.2, 3, 7)),
    "wheelchair": _like_car(1.2, 0.72, 0.1, min_gap=0.5, desired_max_speed=_WALKING, **_drive(30, 1.5, 2, 5)),
    "pedestrian": _like_car(
        0.215, 0.478, 0.1, min_gap=0.25, desired_max_speed=_WALKING, **_drive(37.58, 1.5, 2, 5)
    ),
    "tram": _like_car(22, 2.4, sigma=0, **_drive(80, 1, 3, 7)),
    "rail_urban": _like_car(109.5, 3, min_gap=5, sigma=0, **_drive(100, 1, 3, 7)),
    "subway": _like_car(109.5, 3, min_gap=5, **_drive(100, 2.6, 4.5, 9)),
    "rail": _like_car(135, 2.84, min_gap=5, sigma=0, **_drive(160, 0.25, 1.3, 5)),
    "rail_electric": _like_car(200, 2.95, min_gap=5, sigma=0, **_drive(220, 0.5, 1.3, 5)),
    "rail_fast": _like_car(200, 2.95, min_gap=5, sigma=0, **_drive(330, 0.5, 1.3, 5)),
    "ship": _like_car(17, 4, 0.1, sigma=0, **_drive(8 / 1.94 * 3.6, 0.1, 0.15, 1)),
    "container": _like_car(6.096, 2.438),
    "aircraft": _like_car(72.7, 79.8),
    "drone": _like_car(0.5, 0.5),
}
EMISSION_CLASSES = {
    **dict.fromkeys(CLASS_DEFAULTS, "HBEFA4/PC_petrol_Euro-4"),
    **dict.fromkeys(("evehicle", "bicycle", "scooter", "wheelchair", "pedestrian"), "Zero/default"),
    **dict.fromkeys(("tram", "rail_urban", "subway", "rail_electric", "rail_fast"), "Zero/default"),
    **dict.fromkeys(("emergency", "delivery"), "HBEFA4/LCV_diesel_N1-III_Euro-6ab"),
    **dict.fromkeys(("rail", "ship"), "HBEFA3/HDV_D_EU0"),
    "bus": "HBEFA4/UBus_Std_gt15-18t_Euro-VI_A-C",
    "coach": "HBEFA4/Coach_3-Axes_gt18t_Euro-VI_A-C",
    "truck": "HBEFA4/RT_le7.5t_Euro-VI_A-C",
    "trailer": "HBEFA4/TT_AT_gt34-40t_Euro-VI_A-C",
    "motorcycle": "HBEFA4/MC_4S_gt250cc_preEuro",
    "moped": "HBEFA4/Moped_le50cc_Euro-2",
}
CLASS_BITS = {name: 0 if name == "ignoring" else 1 << bit for bit, name in enumerate(CLASS_DEFAULTS)}
EVERY_CLASS = sum(CLASS_BITS.values())
RAIL_CLASSES = frozenset(("tram", "rail_urban", "subway", "rail", "rail_electric", "rail_fast", "cable_car"))
OFF_ROAD_CLASSES = frozenset(("pedestrian", "wheelchair", "ship", "container", "aircraft", "drone"))
_SPELLINGS = {name: name for name in CLASS_DEFAULTS} | {
    "public_emergency": "emergency",
    "public_authority": "authority",
    "public_army": "army",
    "public_transport": "bus",
    "transport": "truck",
    "lightrail": "tram",
    "cityrail": "rail_urban",
    "rail_slow": "rail",
}


def class_name(spelling: str) -> str:
    """The current name of a class, which older files may spell otherwise."""
    return choose("vehicle class", spelling, _SPELLINGS)


@functools.lru_cache(maxsize=4096)
def permissions(allow: str | None, disallow: str | None) -> int:
    """The bits of the classes that a lane with these attributes admits."""
    if allow:
        return _bits(allow)
    return EVERY_CLASS & ~_bits(disallow) if disallow else EVERY_CLASS


def _bits(names: str) -> int:
    listed = set(names.split())
    return EVERY_CLASS if "all" in listed else sum({CLASS_BITS[class_name(name)] for name in listed})
