"""The device playing by itself."""
