"""Job shops, static and dynamic, and the digit game."""

from trafficenvs.jobshop.instance import Instance
from trafficenvs.jobshop.names import RULES
from trafficenvs.jobshop.readers import read_instance

__all__ = ["RULES", "Instance", "read_instance"]
