"""The SUMO engine: libsumo in a fresh worker process for each episode."""
