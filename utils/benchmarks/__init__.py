"""The parts of utils/benchmarks/peers.py."""
