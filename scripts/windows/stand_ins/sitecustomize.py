"""Goes into the copy of the download that is checked, and makes up for what Wine lacks."""

import ctypes
import os
import struct
import sys
import uuid
from pathlib import Path

_NVDA_CONTROLLER = uuid.UUID("dff50b99-f7fd-4ca7-a82c-daeb3e025295").bytes_le
_WRITE_AND_RUN, _SYNCHRONIZE = 0x40, 0x100000
# Machine code for x86-64.
_LOAD_ADDRESS, _STORE_IN_SECOND_ARGUMENT, _RETURN_0 = b"\x48\xb8", b"\x48\x89\x02", b"\x31\xc0\xc3"

_interface = ctypes.create_string_buffer(_NVDA_CONTROLLER + struct.pack("<HH", 1, 0))
_interfaces = ctypes.create_string_buffer(struct.pack("<QQ", 1, ctypes.addressof(_interface)))


def _replace(function: str, code: bytes) -> None:
    start = ctypes.cast(getattr(ctypes.windll.rpcrt4, function), ctypes.c_void_p)
    earlier = ctypes.byref(ctypes.c_ulong())
    ctypes.windll.kernel32.VirtualProtect(start, len(code), _WRITE_AND_RUN, earlier)
    ctypes.memmove(start, code, len(code))


def _list_nvdas_interface() -> None:
    """prismatoid asks NVDA's server for its interfaces, which Wine cannot list."""
    if not ctypes.windll.kernel32.OpenMutexW(_SYNCHRONIZE, False, "NvdaStandIn"):
        return
    address = struct.pack("<Q", ctypes.addressof(_interfaces))
    _replace("RpcMgmtInqIfIds", _LOAD_ADDRESS + address + _STORE_IN_SECOND_ARGUMENT + _RETURN_0)
    _replace("RpcIfIdVectorFree", _RETURN_0)


def _add_voices() -> None:
    """Wine's SAPI cannot speak. The player's default is Zira, and Katja was added later."""
    import sapi

    def hear(voice: str, text: str) -> None:
        with Path(r"C:\heard.txt").open("a", encoding="utf-8", newline="") as log:
            log.write(f"{voice} {text}\n")

    voices = [sapi.Token("David", Language="409"), sapi.Token("Zira", Language="409;9")]
    sys.modules.update(sapi.modules(voices, [sapi.Token("Katja", Language="407")], hear))


if sys.orig_argv[-1].endswith("screen_reader_worker"):
    _list_nvdas_interface()
elif sys.orig_argv[-1].endswith("voice_worker") and "WITHOUT_VOICES" not in os.environ:
    _add_voices()
