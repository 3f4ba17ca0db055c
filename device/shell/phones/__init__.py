"""What a phone may see and do. The server in device/web only carries it."""
