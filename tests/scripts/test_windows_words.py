"""The launcher and the installer say everything in both languages."""

import re

from scripts.windows.manual import FRONT_PAGES
from scripts.windows.steps import HERE


def found(pattern, file):
    return re.findall(pattern, (HERE / file).read_text("utf-8"))


def test_the_launcher_has_each_sentence_in_both_languages():
    said = set(found(r"say\(STD_\w+, (\w+)\)", "launcher.c"))
    english = dict(found(r'ENGLISH \+ (\w+) "(.+)"', "launcher.rc"))
    german = dict(found(r'GERMAN \+ (\w+) "(.+)"', "launcher.rc"))
    assert said == set(english) == set(german)
    assert english["PRESS_A_KEY"] == "Press any key to close this window."
    assert not set(english.values()) & set(german.values())


def test_the_installer_has_each_sentence_in_both_languages():
    said = set(found(r"\$\((\w+)\)", "installer.nsi"))
    english = dict(found(r'LangString (\w+) \${LANG_ENGLISH} "(.+)"', "installer_words.nsh"))
    german = dict(found(r'LangString (\w+) \${LANG_GERMAN} "(.+)"', "installer_words.nsh"))
    assert said == set(english) == set(german)
    assert not set(english.values()) & set(german.values())
    assert [english["manual_file"], german["manual_file"]] == list(FRONT_PAGES.values())
