"""What the Windows build refuses before it begins, and how it packs. None of this needs Wine."""

import random
import struct
import zipfile

import pytest

from scripts import build_windows
from scripts.programs import BuildFailed
from scripts.windows import archive, dlls, prerequisites
from scripts.windows.installer import removals
from scripts.windows.liblouis import add_liblouis, check_liblouis
from scripts.windows.steps import VERSION, files_in

TABLE = "share/liblouis/tables/en-ueb-g2.ctb"


def dll(machine):
    return b"MZ".ljust(60, b"\0") + struct.pack("<I4sH", 64, b"PE\0\0", machine)


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as file:
        for name, content in files.items():
            file.writestr(name, content)
    return path


def folder_with(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def names_in(folder):
    return [file.relative_to(folder).as_posix() for file in files_in(folder)]


@pytest.fixture
def refusal(tmp_path, capsys):
    """Runs the build, which must stop with one line before it has written anything."""

    def run(*arguments):
        assert build_windows.main(["--out", str(tmp_path / "out"), *map(str, arguments)]) == 1
        printed = capsys.readouterr()
        assert (printed.out, printed.err.count("\n")) == ("", 1)
        assert not (tmp_path / "out").exists()
        return printed.err.strip()

    return run


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """Makes a machine that has only the given programs."""

    def install(*names):
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.setitem(prerequisites.DEBIAN, "wine64", str(tmp_path / "lib/wine64"))
        for name in names:
            (tmp_path / name).touch(mode=0o755)

    return install


def test_all_that_is_missing_is_named_in_one_sentence(programs, refusal, monkeypatch):
    programs()
    monkeypatch.setitem(prerequisites.PYTHON, "uv", "not_installed")
    assert refusal() == (
        "The build needs the Debian packages wine wine64 gcc-mingw-w64-x86-64-win32 "
        "binutils-mingw-w64-x86-64 nsis (from apt-get install), "
        "and the program micromamba (from conda-forge, since Debian has none), "
        "and the Python package uv (from this project's dev extra)."
    )


def test_only_what_is_missing_is_named(programs, refusal):
    programs("wine", "wine64", "x86_64-w64-mingw32-gcc", "x86_64-w64-mingw32-windres", "micromamba")
    assert refusal() == "The build needs the Debian package nsis (from apt-get install)."


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ({TABLE: ""}, "holds no liblouis.dll"),
        ({"bin/liblouis.dll": dll(0x14C), TABLE: ""}, "holds a 32-bit liblouis.dll"),
        ({"bin/liblouis.dll": dll(0xAA64), TABLE: ""}, "no library for x86-64 Windows"),
        ({"bin/liblouis.dll": "text", TABLE: ""}, "no library for x86-64 Windows"),
        ({"bin/liblouis.dll": dll(0x8664)}, "holds no braille tables"),
    ],
)
def test_the_wrong_liblouis_is_refused(tmp_path, refusal, files, fault):
    told = refusal("--liblouis", zipped(tmp_path / "louis.zip", files))
    assert fault in told
    assert "liblouis-VERSION-win64.zip" in told


def test_a_liblouis_that_is_no_sound_zip_is_refused(tmp_path, refusal):
    file = tmp_path / "louis.zip"
    assert "cannot be read (No such file" in refusal("--liblouis", file)
    file.write_text("A web page")
    assert "is not a zip file" in refusal("--liblouis", file)
    file.write_bytes(zipped(file, {TABLE: "whole"}).read_bytes().replace(b"whole", b"holes"))
    assert "is damaged" in refusal("--liblouis", file)


@pytest.mark.parametrize(("top", "folder"), [("", "bin/"), ("win64/", "bin/"), ("a/b/", "")])
def test_liblouis_and_its_tables_go_where_the_game_looks(tmp_path, top, folder):
    files = {
        f"{top}{folder}liblouis.dll": dll(0x8664),
        f"{top}{TABLE}": "",
        f"{top}bin/lou_translate.exe": "",
        f"{top}lib/pkgconfig/liblouis.pc": "Name: liblouis\nVersion: 3.36.0\n",
    }
    file = zipped(tmp_path / "louis.zip", files)
    check_liblouis(file)
    assert add_liblouis(file, tmp_path / "app") == "3.36.0"
    assert names_in(tmp_path / "app/liblouis") == ["bin/liblouis.dll", TABLE]


def test_an_out_that_is_no_folder_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(BuildFailed, match="Cannot write into"):
        build_windows.check_writable(tmp_path / "file")


def test_no_file_is_published_unless_all_are(tmp_path):
    folder_with(tmp_path, {"a.zip": b"new", "out/a.zip": b"old"})
    files = [tmp_path / "a.zip", tmp_path / "b.exe"]
    with pytest.raises(FileNotFoundError):
        build_windows.publish(files, tmp_path / "out")
    assert [file.read_bytes() for file in (tmp_path / "out").iterdir()] == [b"old"]
    files[1].write_bytes(b"new")
    build_windows.publish(files, tmp_path / "out")
    assert [file.read_bytes() for file in (tmp_path / "out").iterdir()] == [b"new", b"new"]


def test_the_zip_has_one_top_folder(tmp_path):
    app = folder_with(tmp_path / "app", {"access-game.exe": b"a", "bin/python.exe": b"b"})
    made = archive.make_zip(app, tmp_path)
    assert made.name == f"access-game-{VERSION}-windows.zip"
    with zipfile.ZipFile(made) as file:
        assert file.namelist() == ["access-game/access-game.exe", "access-game/bin/python.exe"]


def test_a_zip_over_the_limit_fails_and_is_not_left(tmp_path, monkeypatch):
    assert archive.MOST_BYTES == 90_000_000
    monkeypatch.setattr(archive, "MOST_BYTES", 1000)
    app = folder_with(tmp_path / "app", {"noise": random.Random(1).randbytes(1000)})
    with pytest.raises(BuildFailed, match="may have 1,000 at most"):
        archive.make_zip(app, tmp_path)
    assert not list(tmp_path.glob("*.zip"))


def test_a_path_too_long_for_explorer_fails(tmp_path):
    with pytest.raises(BuildFailed, match="Explorer could not unpack"):
        archive.make_zip(folder_with(tmp_path / "app", {"x" * 150: b""}), tmp_path)


def test_imported_dlls_are_bundled_or_belong_to_windows(tmp_path, monkeypatch):
    monkeypatch.setattr(dlls, "imports_of", lambda file: file.read_text().split())
    app = folder_with(tmp_path / "app", {"bin/a.pyd": b"kernel32.dll msvcp140.dll"})
    offered = {"MSVCP140.dll": b"vcruntime140.dll", "vcruntime140.dll": b"", "tk86t.dll": b""}
    dlls.add_imported_dlls(app, [folder_with(tmp_path / "conda", offered)])
    assert names_in(app / "bin") == ["MSVCP140.dll", "a.pyd", "vcruntime140.dll"]
    folder_with(app, {"bin/b.pyd": b"vcomp140.dll"})
    with pytest.raises(BuildFailed, match=r"b\.pyd needs vcomp140\.dll"):
        dlls.add_imported_dlls(app, [tmp_path / "conda"])


def test_the_uninstaller_names_each_file_and_then_the_folders_from_within(tmp_path):
    folder_with(tmp_path, {"bin/Lib/a$b.py": b"", "Manual.html": b""})
    assert removals(tmp_path).splitlines() == [
        r'Delete "$INSTDIR\Manual.html"',
        r'Delete "$INSTDIR\bin\Lib\a$$b.py"',
        r'RMDir "$INSTDIR\bin\Lib"',
        r'RMDir "$INSTDIR\bin"',
    ]
