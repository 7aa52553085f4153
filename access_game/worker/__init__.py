"""Child processes for devices and searches, whose libraries may hang, abort or print."""
