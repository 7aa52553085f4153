"""Finds out which works by others the download holds, and where each one's licence is."""

import json
import re
from collections.abc import Iterator
from importlib.metadata import Distribution, PathDistribution
from pathlib import Path

from scripts.programs import BuildFailed, call
from scripts.windows.liblouis import FOLDER
from scripts.windows.notices import Part
from scripts.windows.runtime import PYTHON
from scripts.windows.steps import NAME, SITE_PACKAGES, files_in

# Every Debian has these.
COMMON = Path("/usr/share/common-licenses")
_LICENCE_FILE = re.compile(r"(?i)(licen[cs]e|copying|notice)(\.(?!py)\w+)?")
# Microsoft's licence comes in these formats too.
_NOT_TEXT = (".rtf", ".docx")
_WITHIN_PYTHON = (
    "The notices of the code that Python itself took from others are at "
    f"https://docs.python.org/{PYTHON}/license.html."
)


def conda_parts(conda: Path, app: Path) -> Iterator[Part]:
    """The packages from which a program or a DLL is in bin."""
    unclaimed = {file.name for file in (app / "bin").iterdir() if file.suffix in (".dll", ".exe")}
    for file in sorted(conda.glob("conda-meta/*.json")):
        package = json.loads(file.read_text("utf-8"))
        if shipped := unclaimed & {Path(name).name for name in package["files"]}:
            unclaimed -= shipped
            info = Path(package["extracted_package_dir"], "info")
            about = json.loads((info / "about.json").read_text("utf-8"))
            texts = [it for it in files_in(info / "licenses") if it.suffix.lower() not in _NOT_TEXT]
            remark = f"As built by conda-forge: {', '.join(sorted(shipped))}."
            if package["name"] == "python":
                remark += f" {_WITHIN_PYTHON}"
            named = {text.name: text for text in texts}
            yield Part(package["name"], package["version"], named, about["home"], remark)
    if unclaimed:
        raise BuildFailed(f"No licence is known for {', '.join(sorted(unclaimed))} in bin.")


def _wheel_texts(info: Path, wheel: Distribution) -> dict[str, Path]:
    """Those that it declares, and those that lie among the files which are bundled."""
    declared = info / "licenses"
    texts = {file.relative_to(declared).as_posix(): file for file in files_in(declared)}
    for name in wheel.files or ():
        file = info.parent / name
        is_licence = _LICENCE_FILE.fullmatch(file.name) and file.is_file()
        if is_licence and all(file.read_bytes() != known.read_bytes() for known in texts.values()):
            texts[name.as_posix()] = file
    # Fluent's wheels name their licence, and leave out its text.
    if not texts and wheel.metadata.get_all("License") == ["APL 2"]:
        texts["Apache License 2.0"] = COMMON / "Apache-2.0"
    return texts


def wheel_parts(app: Path) -> Iterator[Part]:
    for info in sorted((app / SITE_PACKAGES).glob("*.dist-info")):
        wheel = PathDistribution(info)
        if wheel.name != NAME:
            source = f"https://pypi.org/project/{wheel.name}/{wheel.version}/#files"
            yield Part(wheel.name, wheel.version, _wheel_texts(info, wheel), source)


def _debian_part(name: str, package: str, source: str, remark: str, *common: str) -> Part:
    version = call(f"find the version of {package}", "dpkg-query", "-Wf", "${Version}", package)
    texts = {"Copyright and licence": Path("/usr/share/doc", package, "copyright")}
    texts |= {licence: COMMON / licence for licence in common}
    return Part(name, version.split("-")[0], texts, source, remark)


def tool_parts() -> Iterator[Part]:
    """What the compilers put into the programs that they make."""
    launcher = f"Its start-up code is in {NAME}.exe."
    yield _debian_part("MinGW-w64", "mingw-w64-common", "https://www.mingw-w64.org/", launcher)
    yield _debian_part(
        "GCC runtime library",
        "gcc-mingw-w64-base",
        "https://gcc.gnu.org/",
        f"{launcher} The GCC Runtime Library Exception applies.",
        "GPL-3",
    )
    installer = "Its code is in the installer and in uninstall.exe, and not in the zip."
    yield _debian_part("NSIS", "nsis-common", "https://nsis.sourceforge.io/Download", installer)


def liblouis_part(version: str) -> Part:
    return Part(
        "liblouis",
        version,
        {"GNU Lesser General Public License 2.1": COMMON / "LGPL-2.1"},
        "https://github.com/liblouis/liblouis/releases",
        "The library is unchanged, and is under the LGPL, version 2.1 or later. Each braille table "
        "names its authors and its licence at its top. To use another liblouis, replace the "
        f"contents of the folder {FOLDER} with those of another 64-bit build.",
    )
