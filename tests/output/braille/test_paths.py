"""Tables under awkward paths, with the real liblouis."""

import shutil

import pytest

from access_game.core.message import Refusal
from access_game.output.braille import resolver, search, tables
from access_game.output.braille.translator import Braille

# Its x is a full cell.
OWN = "always x 123456\ninclude en-ueb-g1.ctb\n"


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "Łukasz, Spiele"
    folder.mkdir()
    return folder


@pytest.fixture
def own(folder):
    (folder / "own.ctb").write_text(OWN)
    return folder / "own.ctb"


@pytest.fixture
def windows(monkeypatch, folder, tmp_path):
    """The folder for copies, when the temporary one has the player's name in its path."""
    shared = tmp_path / "ProgramData"
    shared.mkdir()
    monkeypatch.setattr(resolver, "NEEDS_PLAIN_PATHS", True)
    monkeypatch.setenv("TEMP", str(folder))
    monkeypatch.setenv("PROGRAMDATA", str(shared))
    monkeypatch.delenv("PUBLIC", raising=False)
    return shared


def refusal(name):
    with pytest.raises(Refusal) as caught:
        Braille(str(name))
    return caught.value.message


def test_the_game_may_lie_under_a_comma(folder, monkeypatch):
    monkeypatch.setattr(tables, "FOLDER", shutil.copytree(tables.FOLDER, folder / "tables"))
    assert Braille("en-g2").translate("red c₅") == "⠗⠫⠀⠉⠢"


def test_a_players_table_may_lie_under_a_comma(own, monkeypatch):
    monkeypatch.chdir(own.parent.parent)
    for name in (own, own.with_suffix(""), own.relative_to(own.parent.parent)):
        assert Braille(str(name)).translate("ax") == "⠁⠿"


def test_a_comma_still_makes_a_list(own):
    (own.parent / "more.cti").write_text("sign \\x2603 1346-1346\n")
    assert Braille("unicode.dis,en-ueb-g2").translate("red") == "⠗⠫"
    for name in (f"{own},more.cti", f"{own},{own.parent}/more.cti"):
        assert Braille(name).translate("ax☃") == "⠁⠿⠭⠭"


def test_the_working_folder_hides_no_table_of_liblouis(own, monkeypatch):
    monkeypatch.chdir(own.parent)
    for name in ("en-ueb-g1.ctb", "en-ueb-g1"):
        (own.parent / name).write_text("letter a 1\nletter x 12\n")
        assert Braille(name).translate("ax") == "⠁⠭"
    assert Braille(tables.spelt("./en-ueb-g1.ctb")).translate("ax") == "⠁⠃"
    (own.parent / "en-ueb-g1.ctb").rename("mine.ctb")
    assert Braille("mine.ctb").translate("ax") == "⠁⠃"


def test_nor_does_it_hide_a_part_of_our_tables(folder, tmp_path, monkeypatch):
    # At a new place our table is compiled afresh.
    monkeypatch.setattr(tables, "FOLDER", shutil.copytree(tables.FOLDER, tmp_path / "tables"))
    monkeypatch.chdir(folder)
    (folder / "en-ueb-g1.ctb").write_text("nonsense\n")
    assert Braille("en-g1").translate("ax") == "⠁⠭"


def test_a_table_that_includes_its_own_name_gets_that_of_liblouis(own):
    assert Braille(str(own.rename(own.with_name("en-ueb-g1.ctb")))).translate("ax") == "⠁⠿"


def test_louis_tablepath_adds_tables(own, monkeypatch):
    monkeypatch.setenv("LOUIS_TABLEPATH", str(own.parent))
    monkeypatch.setattr(search, "liblouis", lambda: search.find("linux"))
    assert "own.ctb" in tables.known()
    assert Braille("own").translate("ax") == "⠁⠿"


def test_a_missing_part_is_named(own):
    own.write_text("include gone.cti\n")
    assert refusal(own).args == {"table": "own.ctb", "part": "gone.cti"}


@pytest.mark.parametrize("name", ["en-g2", "EN-G2", "game-en-g2.ctb"])
def test_a_refusal_never_suggests_the_refused_table(folder, monkeypatch, name):
    monkeypatch.setattr(tables, "FOLDER", shutil.copytree(tables.FOLDER, folder / "tables"))
    (tables.FOLDER / "game-en-g2.ctb").write_text("nonsense\n")
    near = refusal(name).args["near"]
    assert near and "en-g2" not in near


@pytest.mark.parametrize("name", [",", "en-g1,", "a\0b", "x" * 5000, "/", "\udcff", "en-g1,nope"])
def test_a_name_that_is_no_table_is_refused(name):
    assert refusal(name).key == "table-unknown"


def test_on_windows_liblouis_gets_plain_copies_which_are_removed(own, windows, monkeypatch):
    copies, copy = [], shutil.copyfile
    monkeypatch.setattr(shutil, "copyfile", lambda a, b: copies.append(b) or copy(a, b))
    (own.parent / "top.ctb").write_text("include own.ctb\n")
    assert Braille(str(own.parent / "top.ctb")).translate("ax") == "⠁⠿"
    assert [each.parent.parent for each in copies] == [windows, windows]
    assert list(windows.iterdir()) == []


def test_with_no_place_for_a_copy_the_path_is_named_as_the_cause(own, windows):
    windows.rmdir()
    assert refusal(own).args == {"path": str(own)}
