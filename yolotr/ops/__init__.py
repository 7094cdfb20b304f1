"""Stateless helpers for boxes, images, files and devices."""
