"""Builds the download for Windows on Debian: a portable zip and an installer."""

import argparse
import shutil
import signal
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from scripts.programs import BuildFailed
from scripts.windows.archive import make_zip
from scripts.windows.installer import make_installer
from scripts.windows.liblouis import check_liblouis
from scripts.windows.prerequisites import check_prerequisites
from scripts.windows.steps import announce


def publish(files: Sequence[Path], out: Path) -> None:
    """Each file gets its name only once all are whole."""
    with tempfile.TemporaryDirectory(dir=out) as staging:
        for copy in [Path(shutil.copy(file, staging)) for file in files]:
            copy.replace(out / copy.name)


def check_writable(out: Path) -> None:
    try:
        out.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=out).close()
    except OSError as error:
        raise BuildFailed(
            f"Cannot write into {out} ({error.strerror}): give --out a folder of your own."
        ) from None


def build(out: Path, liblouis: Path | None) -> None:
    if liblouis:
        check_liblouis(liblouis)
    check_prerequisites()
    check_writable(out)
    # It imports markdown-it-py, which the check has only now found.
    from scripts.windows.app import build_app

    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        app = build_app(work, liblouis)
        announce("Packing the zip.")
        files = [make_zip(app, work)]
        announce("Packing the installer, which takes a few minutes.")
        files.append(make_installer(app, work))
        publish(files, out)
        for file in files:
            announce(f"{out / file.name}: {file.stat().st_size / 1e6:.1f} MB")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.build_windows", description=__doc__)
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where both go")
    parser.add_argument(
        "--liblouis", type=Path, metavar="ZIP", help="liblouis-VERSION-win64.zip, for braille"
    )
    options = parser.parse_args(arguments)
    try:
        build(options.out, options.liblouis)
    except (BuildFailed, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("The build was stopped.", file=sys.stderr)
        return 130
    return 0


if __name__ == "__main__":
    # So that Wine ends, and the work folder goes, when the build is killed too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    sys.exit(main())
