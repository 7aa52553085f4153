"""Bundles each DLL that a bundled file imports, unless Windows 10 has it.

Running under Wine cannot show that one is missing, since Wine has its own msvcp140 and the like.
"""

import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from scripts.programs import BuildFailed, call
from scripts.windows.steps import files_in

_OF_WINDOWS = re.compile(
    r"(api-ms-win-.*|advapi32|bcrypt|crypt32|gdi32|iphlpapi|kernel32|msvcrt|ntdll|ole32|oleacc"
    r"|oleaut32|rpcrt4|secur32|shell32|shlwapi|uiautomationcore|urlmon|user32|version|winmm"
    r"|ws2_32|xmllite)\.dll"
)


def imports_of(file: Path) -> list[str]:
    headers = call(f"read the imports of {file.name}", "x86_64-w64-mingw32-objdump", "-p", file)
    return [name.lower() for name in re.findall(r"DLL Name: (\S+)", headers)]


def add_imported_dlls(app: Path, sources: Sequence[Path]) -> None:
    """Copies them from the folders in `sources` to bin."""
    offered = {dll.name.lower(): dll for folder in sources for dll in folder.glob("*.dll")}
    unread = [file for file in files_in(app) if file.suffix in (".exe", ".dll", ".pyd")]
    bundled = {file.name.lower() for file in unread}
    while unread:
        file = unread.pop()
        for name in imports_of(file):
            if name in bundled or _OF_WINDOWS.fullmatch(name):
                continue
            if name not in offered:
                raise BuildFailed(
                    f"{file.name} needs {name}, which is neither bundled nor known to "
                    f"{Path(__file__).name} as a part of Windows 10."
                )
            bundled.add(name)
            unread.append(Path(shutil.copy(offered[name], app / "bin")))
