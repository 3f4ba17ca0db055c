"""Trains the two networks that read Skrabbil boards."""
