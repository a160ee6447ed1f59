"""The command line, the machine settings, the demo and the simulated hall."""
