"""What any installation must be able to do. Used by check_install and check_windows."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import pexpect
from pexpect.popen_spawn import PopenSpawn

from tests.rigs.browser import KeyboardGuest, chromium
from tests.rigs.data import RACE, ROBOTS, SOLUTION

# The first search compiles the solver.
PATIENCE_S = 240


class Failed(Exception):
    pass


def require(*programs: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        sys.exit(f"Install {' and '.join(missing)} first.")


def has(text: str, *patterns: str) -> None:
    for pattern in patterns:
        if not re.search(pattern, text):
            raise Failed(f"{pattern!r} is missing from:\n{text}")


def same(found: object, wanted: object) -> None:
    if found != wanted:
        raise Failed(f"Wanted {wanted!r}\nbut found {found!r}")


class Installed:
    """The game's command, run in an empty folder that knows nothing of the checkout."""

    def __init__(
        self, command: Sequence[str | Path], folder: Path, env: Mapping[str, str] = os.environ
    ) -> None:
        self.command, self.folder = list(map(str, command)), folder
        inherited = {k: v for k, v in env.items() if not k.startswith("PYTHON")}
        language = {"LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
        self.env = inherited | language | {"ACCESS_GAME_HOME": "home"}
        folder.mkdir()
        shutil.copy(ROBOTS, folder / "robots.json")
        shutil.copy(RACE, folder / "race.json")

    def run(self, arguments: str, *lines: str, status: int = 0) -> str:
        done = subprocess.run(
            [*self.command, *arguments.split()],
            input="".join(f"{line}\n" for line in lines),
            capture_output=True,
            encoding="utf-8",
            cwd=self.folder,
            env=self.env,
            timeout=PATIENCE_S,
        )
        if done.returncode != status or (done.stderr and not status):
            raise Failed(f"{arguments} ended with {done.returncode}:\n{done.stdout}{done.stderr}")
        return done.stdout + done.stderr

    @contextmanager
    def running(self, arguments: str, home: str = "home") -> Iterator[PopenSpawn]:
        command, env = [*self.command, *arguments.split()], self.env | {"ACCESS_GAME_HOME": home}
        child = PopenSpawn(command, PATIENCE_S, cwd=self.folder, env=env, encoding="utf-8")
        try:
            yield child
            child.sendeof()
            child.expect(pexpect.EOF)
            if child.wait():
                raise Failed(f"{arguments} ended with {child.exitstatus}:\n{child.before}")
        finally:
            child.proc.kill()


Game = TypeVar("Game", bound=Installed)


def robots_with_a_hint(game: Installed) -> None:
    told = game.run("play robots --position robots.json", "hint", SOLUTION, "prove", "show")
    has(told, "Hint: 5 to 7 moves", "Solved in 6 moves", "Chip to", "│")


def both_games_to_the_end(game: Installed) -> None:
    has(game.run("play robots --players computer,computer --chips 2 --seed 1"), "wins")
    has(game.run("play malefiz --players computer,computer --seed 1 --lang de"), "gewinnt")


def puzzles_and_the_drill(game: Installed) -> None:
    told = game.run("puzzle barriers", "pass", "review", "retry", "stats")
    has(told, r"Rating \d+, down", "The idea that you missed", "just for practice", "Puzzle rating")
    has(game.run("puzzle hard --lang de"), "8 bis 12 Züge", "nach [a-p][0-9]")
    has(game.run("drill", "skip"), "2 of 10")


def saving_and_resuming(game: Installed) -> None:
    start = "play hindernislauf --players Jürgen,computer,computer --position race.json --lang de"
    game.run(f"{start} --save Spiel-für-später", "würfeln", "1")
    has(game.run("resume Spiel-für-später", "lege l7"), "Hindernis auf l7")
    with game.running("resume") as first:
        first.sendline("wo")
        first.expect("Jürgen|Rot")
        has(game.run("resume Spiel-für-später", status=2), "Spiel-für-später")


def solving_and_advising(game: Installed) -> None:
    has(str(json.loads(game.run("solve --json robots.json"))["length"]), "^6$")
    has(game.run("solve -", ROBOTS.read_text()), "Solved in 6 moves")
    has(game.run("advise --json race.json"), r'"move": \[')


def settings_and_exports(game: Installed) -> None:
    game.run("play robots --players anna", "verbosity terse")
    has(game.run("play robots --players anna --position robots.json"), "red to f3, walls N E")
    for options, words in (("a.txt", "Red d12"), ("b.svg", "⠁"), ("c.svg --colour", "Solved")):
        game.run(f"export robots.json --out {options}")
        has((game.folder / options.split()[0]).read_text(encoding="utf-8"), words)


def hosting_and_joining(game: Installed) -> None:
    with socket.create_server(("127.0.0.1", 0)) as free:
        table = f"127.0.0.1:{free.getsockname()[1]} --code tiger"
    hosting = f"host robots --players anna --guests 1 --position robots.json --listen {table}"
    with game.running(hosting, "host") as host:
        host.expect("tiger")
        with game.running(f"join {table} --name Ben --lang de", "guest") as guest:
            guest.expect("Rot nach f3")
            guest.sendline("biete 6")
            host.expect("Ben bids 6")
            host.sendline("pass")
            guest.sendline(f"zeige {SOLUTION}")
            host.expect("Chip to Ben")
            guest.expect("Chip für")


def a_guest_in_a_browser(game: Installed) -> None:
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    hosting = f"host robots --players anna --position robots.json --listen {address} --code tiger"
    with game.running(hosting, "host") as host, chromium() as browser:
        host.expect("#code=tiger")
        ben = KeyboardGuest(browser.new_context(), f"http://{address}/#code=tiger&name=ben&lang=de")
        try:
            ben.hears("Rot nach f3")
            ben.field.fill("tipp")
            ben.presses("Enter")
            host.expect("Hint for Ben")
            ben.check_conduct()
        except AssertionError as error:
            raise Failed(error) from error
        host.sendline("invite qr")
        host.expect("invitation.png")


def braille_tables(game: Installed) -> None:
    for table in ("en-g2", "de-g2"):
        has(game.run(f"play robots --braille {table}"), r"\A[⠀-⣿\s]+\Z")


EVERYWHERE = (
    robots_with_a_hint,
    both_games_to_the_end,
    puzzles_and_the_drill,
    saving_and_resuming,
    solving_and_advising,
    settings_and_exports,
    hosting_and_joining,
    a_guest_in_a_browser,
)


def passes(game: Game, trials: Iterable[Callable[[Game], None]]) -> bool:
    passed = True
    for trial in trials:
        name = f"{game.folder.name}, {trial.__name__.replace('_', ' ')}"
        shutil.rmtree(game.folder / "home", ignore_errors=True)
        try:
            trial(game)
        except (Failed, subprocess.TimeoutExpired, pexpect.ExceptionPexpect) as error:
            print(f"{name}: FAILED. {error}", flush=True)
            passed = False
        else:
            print(f"{name}: works.", flush=True)
    return passed
