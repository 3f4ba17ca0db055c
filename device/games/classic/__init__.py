"""Classic on the device."""
