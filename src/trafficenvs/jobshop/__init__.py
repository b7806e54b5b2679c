"""Job shops, static and dynamic, and the digit game."""

from trafficenvs.jobshop.instance import Instance
from trafficenvs.jobshop.readers import read_instance
from trafficenvs.jobshop.records import RULES

__all__ = ["RULES", "Instance", "read_instance"]
