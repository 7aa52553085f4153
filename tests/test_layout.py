"""What the import contracts cannot see."""

import re

from access_game.session.session import Session
from tests.rigs.data import ROOT

SOURCE = ROOT / "access_game"


def text_of(package):
    return "".join(path.read_text() for path in (SOURCE / package).rglob("*.py"))


def test_the_command_line_stays_small():
    assert 0 < len(text_of("cli").splitlines()) < 1500


def test_the_core_names_no_game_and_no_language():
    words = r"(?i)robot|ricochet|barri[ck]ade|pawn|hindernis|malefiz|german|english|\"(?:de|en)\""
    assert re.search(words, text_of("games"))
    assert re.findall(words, text_of("core")) == []


def test_a_session_is_never_subclassed():
    """mypy refuses a subclass of a final class."""
    assert Session.__final__


def test_each_package_has_its_folder_of_tests():
    def packages(folder, marker):
        return {path.parent.relative_to(folder).parts[0] for path in folder.glob(f"*/**/{marker}")}

    tested = packages(ROOT / "tests", "test_*.py")
    assert tested - {"release", "scripts"} == packages(SOURCE, "__init__.py")
