"""Reads exports back, with the real liblouis and jing."""

import subprocess
import zipfile
from xml.etree import ElementTree

SCHEMA_JAR = "/usr/share/java/brailleUtils-core.jar"
SCHEMA = "org/daisy/braille/pef/resource-files/pef-2008-1-full.rng"
DISPLAY_TABLES = {"us": "en-us-brf.dis", "de": "de-eurobrl6.dis"}


def pef_pages(path):
    pages = ElementTree.parse(path).iterfind(".//{*}page")
    return [[row.text or "" for row in page] for page in pages]


def brf_pages(path):
    *pages, rest = path.read_bytes().decode("ascii").split("\f")
    assert rest == ""
    assert all(page.endswith("\r\n") for page in pages)
    return [page.split("\r\n")[:-1] for page in pages]


def lou_translate(table, lines, *flags):
    text = "".join(line.replace("\\", "\\\\") + "\n" for line in lines)
    command = ["lou_translate", *flags, table]
    return subprocess.check_output(command, input=text, encoding="utf-8").splitlines()


def labels(path):
    return [g.get("aria-label") for g in ElementTree.parse(path).iterfind(".//*[@aria-label]")]


def schema_faults(files, folder):
    with zipfile.ZipFile(SCHEMA_JAR) as jar:
        schema = jar.extract(SCHEMA, folder)
    result = subprocess.run(["jing", schema, *files], capture_output=True, text=True)
    return f"{result.returncode}: {result.stdout}" if result.returncode else ""
