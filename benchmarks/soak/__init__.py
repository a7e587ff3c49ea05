"""Survival: every kind of table under every fault, with the bot killed at random moments.

`python -m benchmarks.soak [--stops N] [--seed N] [--postgres]`. The seed fixes the choices, not the
timing.
"""
