"""The sizes past which input is refused before anything is allocated. `docs/limits.md` lists them."""

from trafficenvs.errors import InputError

FILE_BYTES = 512 * 2**20  # after decompression
LANES = 1_000_000
DEPARTURES = 5_000_000  # in one episode
ROUTE_EDGES = 100_000_000  # over all distinct routes
STOPS = 5_000_000  # over all vehicles and flows
SECONDS = 1e9  # any time in a file, and an episode's length
SUBSTEPS = 1_000  # of IDM, in one step
INCIDENTS = 1_000  # added to one episode
WORLDS = 65_536
BATCH_DEPARTURES = 100_000_000  # worlds × departures
BATCH_LANES = 100_000_000  # worlds × lanes


def enforce(what: str, amount: float, limit: float) -> None:
    """Refuse an `amount` of `what` that is over its limit."""
    if not amount <= limit:
        raise InputError(f"Too many {what}: {amount:,.0f}, where the limit is {limit:,.0f}.")
