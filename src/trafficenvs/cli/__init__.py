"""The `trafficenvs` command."""

from trafficenvs.cli.frame import main

__all__ = ["main"]
