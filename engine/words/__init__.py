"""What the referee knows about English words."""
