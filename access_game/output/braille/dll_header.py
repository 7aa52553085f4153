"""Reads which processor a DLL is for, since Windows may answer a misfit with a dialogue box."""

# By Python's names for the platforms.
PROCESSORS = {"win32": 0x14C, "win-amd64": 0x8664, "win-arm64": 0xAA64}


def processor_of(start: bytes) -> int | None:
    """From the first bytes of a file. None if it is no DLL."""
    header = start[int.from_bytes(start[60:64], "little") :]
    is_dll = start.startswith(b"MZ") and header.startswith(b"PE\0\0")
    return int.from_bytes(header[4:6], "little") if is_dll else None
