"""Speed and memory measurements."""

import device  # noqa: F401  (its settings for numpy must come before numpy's import, as they do in the program)
