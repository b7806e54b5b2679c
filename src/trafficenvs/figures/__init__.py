"""Figures of one episode of traffic, and its lights as a program for SUMO."""

from trafficenvs.figures.tracing import Trace, trace

__all__ = ["Trace", "trace"]
