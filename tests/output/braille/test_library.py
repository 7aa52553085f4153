"""The real liblouis, through its binding and through ctypes."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from access_game.output.braille import search, tables
from access_game.output.braille.calls import BindingCalls, CtypesCalls

TEXTS = ("Red to f3, walls north and east.", "Grün zieht c₅ → ⠿⣿ 🎲 zurück", "a", " ", "\ud83d")


@pytest.fixture(scope="module")
def both():
    binding = search.find("linux")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search, "_bindings", tuple)
        bare = search.find("linux")
    assert (type(binding.calls), type(bare.calls)) == (BindingCalls, CtypesCalls)
    return binding, bare


@pytest.fixture(params=[0, 1], ids=["binding", "ctypes"])
def louis(request, both):
    return both[request.param]


@pytest.mark.parametrize("name", tables.ours())
def test_ctypes_gives_the_cells_places_and_text_of_the_binding(both, name):
    def results(louis):
        table = louis.load(tables.files(name))
        traced = [louis.translate(table, text) for text in TEXTS]
        return traced, [louis.read(table, cells) for cells, _ in traced]

    assert results(both[0]) == results(both[1])


def test_text_is_translated_traced_and_read_back(louis):
    table = louis.load(tables.files("en-g2"))
    assert louis.translate(table, "red c5") == ("⠗⠫⠀⠉⠼⠑", [0, 1, 3, 4, 5, 5])
    assert louis.read(table, "⠗⠫⠀⠉⠼⠑") == "red c5"
    assert (louis.translate(table, ""), louis.read(table, "")) == (("", []), "")


def test_a_nul_does_not_end_the_text(louis):
    assert louis.translate(louis.load(tables.files("en-g1")), "a\0b")[0] == "⠁⠀⠃"


def test_a_full_buffer_cuts_nothing_off(louis, tmp_path):
    rules = ["letter x 1346", "letter y 13456", f"noback always x {'-'.join('1' * 300)}"]
    (tmp_path / "long.ctb").write_text("\n".join([*rules, f"nofor always {'y' * 300} 12\n"]))
    table = louis.load([tmp_path / "long.ctb"])
    assert louis.translate(table, "x" * 40)[0] == "⠁" * 12000
    assert louis.read(table, "⠃" * 40) == "y" * 12000


def test_threads_may_share_it(louis):
    def work(name):
        table = louis.load(tables.files(name))
        return {louis.translate(table, TEXTS[0])[0] for _ in range(100)}

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(work, tables.ours())) == list(map(work, tables.ours()))
