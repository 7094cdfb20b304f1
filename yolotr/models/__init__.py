"""Layers, heads and the detector that a model YAML describes."""
