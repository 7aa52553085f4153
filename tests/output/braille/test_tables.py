"""Our liblouis tables, checked by liblouis's own tool."""

import subprocess

import pytest

from access_game.output.braille import tables


@pytest.mark.parametrize("name", tables.ours())
def test_a_table_passes_its_yaml_tests(name):
    command = ["lou_checkyaml", f"tests/{name}.yaml"]
    result = subprocess.run(command, cwd=tables.FOLDER, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    assert "SUCCESS" in result.stdout
