"""Flags to options, errors to exit codes."""
