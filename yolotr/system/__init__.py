"""Files, downloads, devices, processes and threads."""
