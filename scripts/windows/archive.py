"""Packs the app folder as the portable zip."""

import zipfile
from pathlib import Path

from scripts.programs import BuildFailed
from scripts.windows.steps import NAME, VERSION, files_in

MOST_BYTES = 90_000_000
# Explorer unpacks no path over 259 characters. This leaves 110 for a folder such as
# C:\Users\NAME\Downloads\access-game-0.1.0-windows.
LONGEST_PATH = 149


def make_zip(app: Path, folder: Path) -> Path:
    """Writes the zip into `folder`, and returns its path."""
    names = {file: f"{NAME}/{file.relative_to(app).as_posix()}" for file in files_in(app)}
    if len(longest := max(names.values(), key=len)) > LONGEST_PATH:
        raise BuildFailed(f"Explorer could not unpack {longest}: {LONGEST_PATH} characters fit.")
    target = folder / f"{NAME}-{VERSION}-windows.zip"
    # Explorer knows no better method than deflate.
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file, name in names.items():
            archive.write(file, name)
    if (size := target.stat().st_size) > MOST_BYTES:
        target.unlink()
        raise BuildFailed(f"The zip has {size:,} bytes, and may have {MOST_BYTES:,} at most.")
    return target
