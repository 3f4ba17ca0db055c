"""The appliance: its loop, flows, screens, hardware, storage, phone page and command line."""

import os

# pygame greets on standard output when it is imported, which would spoil --json.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# numpy's matrices here are small, and its spare threads would spin on every other core while they wait.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
