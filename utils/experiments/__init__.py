"""The programs behind the figures of docs/accuracy.md."""
