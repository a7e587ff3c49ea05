"""Helpers and stand-ins for the tests and the benchmarks."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
