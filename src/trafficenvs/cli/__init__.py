"""The `trafficenvs` command."""
