"""The search on Windows and the Mac. This system's real liblouis stands where theirs would."""

import subprocess
import sys
from pathlib import Path

import pytest

from access_game.cli import doctor
from access_game.core.message import Style
from access_game.language.catalog import SHARED, Catalogues
from access_game.output.braille import search, tables
from access_game.output.braille.translator import Braille, LiblouisMissing
from tests.rigs.data import ROOT

LIBRARY = min(Path("/usr/lib").glob("*/liblouis.so.*"))
TABLES = Path("/usr/share/liblouis/tables")
MAKERS = "bin/liblouis.dll", "share/liblouis/tables"
NVDA = "liblouis.dll", "louis/tables"
MAC = "lib/liblouis.dylib", "share/liblouis/tables"
# As much of a 32-bit DLL as names its processor.
DLL_32 = b"MZ".ljust(60, b"\0") + b"\x40\0\0\0PE\0\0\x4c\x01"


def place(home, layout=MAKERS, content=None, with_tables=TABLES):
    library, folder = (home / part for part in layout)
    library.parent.mkdir(parents=True)
    library.write_bytes(content) if content else library.symlink_to(LIBRARY)
    if with_tables:
        folder.parent.mkdir(parents=True)
        folder.symlink_to(with_tables)
    return home


def words(message, language="en"):
    return Catalogues(SHARED).render(message, Style(language))


def complaint(system="win32"):
    with pytest.raises(LiblouisMissing) as caught:
        search.find(system)
    return [words(caught.value.message, language) for language in ("en", "de")]


@pytest.fixture
def root(tmp_path, monkeypatch):
    root = tmp_path / "Łukasz, Spiele"
    monkeypatch.setattr(search, "ROOT", root)
    monkeypatch.setenv("PROGRAMFILES", str(root / "Program Files"))
    return root


@pytest.fixture
def download(root, monkeypatch):
    folder = root / "access-game"
    folder.mkdir(parents=True)
    (folder / "access-game.exe").touch()
    monkeypatch.setattr(sys, "executable", str(folder / "bin" / "python.exe"))
    monkeypatch.setattr(search, "liblouis", lambda: search.find("win32"))
    return folder


@pytest.mark.parametrize(
    "home", ["liblouis", "liblouis/liblouis-3.35.0-win64", "liblouis-3.35.0-win64"]
)
def test_the_unpacked_zip_goes_before_nvda(root, download, home):
    place(root / "Program Files" / "NVDA", NVDA)
    place(download / home)
    assert f" from {download / home}. " in words(doctor._liblouis(None))
    assert Braille("de-g1").translate("schon") == "⠱⠕⠝"


def test_of_several_zips_the_newest_that_loads_is_used(download):
    place(download / "liblouis" / "liblouis-3.9.0-win64")
    newer = place(download / "liblouis" / "liblouis-3.35.0-win64")
    place(download / "liblouis" / "liblouis-3.36.0-win32", content=DLL_32)
    assert search.find("win32").home == newer


@pytest.mark.parametrize("unusable", [None, DLL_32])
def test_nvda_has_the_second_choice(root, download, unusable):
    if unusable:
        place(download / "liblouis", content=unusable)
    place(root / "Program Files" / "NVDA", NVDA)
    assert words(doctor._liblouis(None)).endswith(" from NVDA. Use --braille en-g1.")
    assert words(doctor._liblouis(None), "de").endswith(
        " aus NVDA. Du schaltest sie mit --braille de-g1 ein."
    )


def test_with_only_a_32_bit_nvda_one_sentence_says_what_to_get_and_where(root, download):
    place(root / "Program Files" / "NVDA", NVDA, DLL_32)
    assert complaint() == [
        "No braille translation: get the win64 zip from liblouis.io and unpack it into "
        f"{download / 'liblouis'}. Text still works.",
        "Keine Braille-Übersetzung: Lade die ZIP-Datei für win64 von liblouis.io und entpacke "
        f"sie nach {download / 'liblouis'}. Als Text läuft das Spiel weiter.",
    ]


def test_after_pip_the_folder_is_in_the_players_data(root, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(root))
    folder = root / "access-game" / "liblouis"
    assert str(folder) in complaint()[0]
    assert place(folder) == search.find("win32").home


@pytest.mark.parametrize(
    ("fault", "english", "german"),
    [
        ({"content": DLL_32}, "is 32-bit", "ist für 32 Bit"),
        ({"content": DLL_32[:-2] + b"\x64\xaa"}, "another processor", "anderen Prozessor"),
        ({"content": b"half a download"}, "does not load", "lässt sich nicht laden"),
        ({"with_tables": None}, "lacks its tables", "fehlen die Tabellen"),
    ],
)
def test_a_copy_that_cannot_be_used_is_named_with_the_cause(download, fault, english, german):
    home = place(download / "liblouis", **fault)
    for line, cause in zip(complaint(), (english, german), strict=True):
        assert cause in line and str(home) in line


def test_the_tables_on_offer_are_those_of_the_copy_in_use(download, tmp_path):
    for name in ("braille-patterns.cti", "only-here.ctb"):
        (tmp_path / name).touch()
    place(download / "liblouis", with_tables=tmp_path)
    assert tables.known() == [*tables.ours(), "only-here.ctb"]
    assert tables.near("only-hear") == ["only-here.ctb"]


@pytest.mark.parametrize("prefix", ["opt/homebrew", "usr/local", "opt/local"])
def test_a_macs_library_is_loaded_by_its_path_when_the_binding_cannot_find_it(root, prefix):
    binding = root / "opt/homebrew/lib/python3.13/site-packages/louis/__init__.py"
    place(root / prefix, MAC)
    binding.parent.mkdir(parents=True)
    binding.write_text("import ctypes; ctypes.cdll['liblouis.20.dylib'].lou_translateString")
    louis = search.find("darwin")
    assert louis.home == root / prefix / "lib"
    assert louis.translate(louis.load([TABLES / "en-ueb-g2.ctb"]), "red")[0] == "⠗⠫"


def test_a_mac_is_told_to_install_it_only_if_it_has_none(root):
    assert all("brew install liblouis" in line for line in complaint("darwin"))
    place(root / "opt/homebrew", MAC, b"no library")
    assert f"the liblouis in {root}/opt/homebrew/lib does not load" in complaint("darwin")[0]


def test_characters_of_two_bytes_keep_their_places(download, tmp_path):
    """Homebrew builds it so. Debian does not, so this takes the stand-in."""
    source, built = ROOT / "scripts/windows/stand_ins/liblouis.c", tmp_path / "built"
    flags = ["-shared", "-fPIC", "-DVERSION=0.narrow", "-DCHARACTER=uint16_t"]
    subprocess.run(["gcc", *flags, source, "-o", built], check=True)
    place(download / "liblouis", content=built.read_bytes())
    braille = Braille("en-g1")
    assert search.liblouis().version == "0.narrow"
    assert braille.trace("a🎲b") == ("⠁⠿⠿⠃", [0, 1, 1, 2])
    assert braille.read("⠁⠃") == "ab"
