"""The appliance: its loop, flows, screens, hardware, storage, phone page and command line."""
