"""Playing at the console and through pipes."""

from scripts.trials import Failed, has, same
from scripts.windows.steps import files_in
from scripts.windows.trials import Download
from scripts.windows.trials.window import opened

UP, SHIFT_UP, LEFT, BACKSPACE, CTRL_D = "\x1b[A", "\x1b[1;2A", "\x1b[D", "\x7f", "\x04"
# Keys, and the end of the screen after them.
TYPING = (
    ("", "yellow o1.\n>"),
    (f"r xx{BACKSPACE * 2}n\r", "> r n\nRed d16, move 1.\n>"),
    ("zurück\r", "> zurück\nRed d12 again, no moves made.\n>"),
    (f"{UP}{UP}\r", "> r n\nRed d16, move 1.\n>"),
    ("targ\t", "> target"),
    ("\r", "Red to f3, walls north and east.\n>"),
    (f"e{LEFT}r ", "> r e"),
    (f"{'x' * 130}{BACKSPACE * 130}\r", "> r e\nRed l16, move 2.\n>"),
    ("show\r", "other target\nThis is your scratch board, after 2 moves.\n>"),
    ("x\r", "word blank."),
    (UP, "Wall. f4, empty."),
    (SHIFT_UP, "f5, empty."),
    ("x", "Typing again.\n>"),
    (CTRL_D, "Type yes or no.\n>"),
)
PRESS_A_KEY = "Press any key to close this window."
PRESS_A_KEY_IN_GERMAN = "Drücke eine Taste, um dieses Fenster zu schließen."


def the_console_prompt(game: Download) -> None:
    with opened(game, "play", "robots", "--position", "robots.json") as window:
        for keys, end in TYPING:
            window.types(keys, end)
        same(window.closes("yes\r"), 0)


def each_game_in_its_other_language(game: Download) -> None:
    robots = "play robots --players computer,computer --chips 2 --seed 2 --lang de"
    has(game.run(robots), "gewinn")
    has(game.run("play hindernislauf --players computer:hard,computer --seed 2"), "wins")


def nothing_is_compiled_again(game: Download) -> None:
    before = {file: file.stat().st_mtime_ns for file in files_in(game.app)}
    has(game.run("puzzle hard --seed 1", "hint"), r"Hint: \d+ to \d+ moves")
    has(game.run("advise --json --level hard race.json"), r'"move": \[')
    same([f for f in files_in(game.app) if f.stat().st_mtime_ns != before.get(f)], [])
    same([f for f in game.wine.drive_c.rglob("*.nb[ci]") if game.app not in f.parents], [])


def an_error_stays_only_after_a_double_click(game: Download) -> None:
    for windows, last_line in (({}, PRESS_A_KEY), (game.wine.in_german, PRESS_A_KEY_IN_GERMAN)):
        with opened(game, "resume", "nothing.jsonl", **windows) as window:
            has(window.types("", last_line), "nothing.jsonl")
            if not window.is_open_after(2):
                raise Failed("The window closed before a key was pressed.")
            same(window.closes(" "), 2)
    same(PRESS_A_KEY in game.run("resume nothing.jsonl", status=2), False)


def the_doctor_finds_all_that_is_bundled(game: Download) -> None:
    """The prefix has no sound device and no screen reader."""
    told = game.run("doctor")
    has(told, "Searches are compiled", "No sounds: no sound device", "let your screen reader drive")
    same("Python package" in told, False)
