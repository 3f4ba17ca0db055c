"""The pages of Skrabbil."""
