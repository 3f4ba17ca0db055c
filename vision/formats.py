"""The photo files that can be read. This module imports nothing, so the first screen need not wait for it."""

PHOTO_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif", ".avif", ".bmp", ".gif", ".ppm", ".tif", ".tiff")
"""In lower case, for picking the photos out of a folder. A file that is named outright is read whatever its suffix."""
