"""Stateless helpers for boxes, pictures, files and devices."""
