"""Drivers. Importing one opens nothing."""
