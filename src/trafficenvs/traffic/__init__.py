"""What every traffic task needs around its engine: demand, episodes, the backlog and the metrics."""

from trafficenvs.traffic.traffic import Traffic

__all__ = ["Traffic"]
