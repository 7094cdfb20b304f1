"""Reading images, videos and streams."""
