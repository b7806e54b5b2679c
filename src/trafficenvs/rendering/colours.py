"""The colours of the pictures. Pure red, amber and green are kept for the lights."""

GROUND = "#eef1ec"
PAPER = "#ffffff"
INK = "#23282f"
KERB = "#c3c9cc"
ASPHALT = "#454c56"
FOOTWAY = "#d5d8d8"
RAILWAY = "#a39a91"
PAINT = "#e8ebee"
FAINT_PAINT = "#8c949e"
SIGNAL = "#ff3b30"

# What each letter of a signal's state shows. A green that must give way is darker.
LIGHTS = {"#2fe06b": "G", "#149447": "gs", "#ffc821": "yYu", "#ff3b30": "r", "#9aa1a9": "oO"}

# In the order of drawing, so that rare vehicles lie on top.
VEHICLES = {
    "car": "#ffffff",
    "bicycle": "#d9c7a0",
    "rail": "#c9ccd6",
    "truck": "#5fb0ff",
    "bus": "#ff9d42",
    "guided": "#3fe0d8",
    "emergency": "#ff4fc3",
}
PEDESTRIAN = "#3b2fb5"
STANDING = "#e5484d"
INCIDENTS = {"closed": "#a3202f", "slowed": "#a8842c", "signal off": "#6d3fc0"}
BARRIER = "#e3b9bd"
ROUTES = ("#8b5cf6", "#1d8cf8", "#f9701a")

_KINDS = {
    "bicycle": "bicycle moped motorcycle scooter",
    "rail": "tram rail rail_urban rail_electric rail_fast subway",
    "truck": "truck trailer delivery",
    "bus": "bus coach",
    "emergency": "emergency",
}


def vehicle_kind(vehicle_class: str) -> str:
    """The entry of VEHICLES for one of SUMO's classes."""
    return next((kind for kind, classes in _KINDS.items() if vehicle_class in classes.split()), "car")
