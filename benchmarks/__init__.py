"""Speed, fidelity and endurance runs. Each is a module: `python -m benchmarks.speed --help`."""
