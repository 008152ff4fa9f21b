"""The real bot on a simulated Discord, for the demo, the tests and the benchmarks.

This is the only package that knows simcord. It reaches into private parts, so the version is pinned.
"""
