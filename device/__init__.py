"""The appliance: its loop, flows, screens, hardware, storage, phone page and command line."""

import os

# pygame greets on standard output when it is imported, which would spoil --json.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
