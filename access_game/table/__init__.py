"""A match in live play, and how one is set up or opened. Nothing here knows a device."""
