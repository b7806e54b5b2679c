"""The signal environments, timed beside sumo-rl and bare libsumo."""
