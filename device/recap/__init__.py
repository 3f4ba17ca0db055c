"""Games to take home: a self-contained page for each, and a CSV of scores."""

from device.recap.page import recap_page
from device.recap.scores import write_scores

__all__ = ["recap_page", "write_scores"]
