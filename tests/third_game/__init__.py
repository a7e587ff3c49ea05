"""The smallest game that the host can run, as a pattern for a real one."""
