"""The licences in the Windows download."""

import json

import pytest

from scripts.programs import BuildFailed
from scripts.windows.notices import Part, add_notices
from scripts.windows.parts import conda_parts, liblouis_part, wheel_parts
from scripts.windows.steps import SITE_PACKAGES


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def add_wheel(app, name, files, metadata=""):
    info = f"{name}-1.2.dist-info"
    files = {path.replace("INFO", info): text for path, text in files.items()}
    files[f"{info}/METADATA"] = f"Name: {name}\nVersion: 1.2\n{metadata}"
    write(app / SITE_PACKAGES, files | {f"{info}/RECORD": "".join(f"{it},,\n" for it in files)})


def add_package(conda, name, file):
    record = {"name": name, "version": "3.4", "files": [f"Library/bin/{file}"]}
    record["extracted_package_dir"] = str(conda / name)
    files = {
        f"conda-meta/{name}.json": json.dumps(record),
        f"{name}/info/about.json": json.dumps({"home": f"https://example.org/{name}"}),
        f"{name}/info/licenses/LICENSE.TXT": f"Terms of {name}",
        f"{name}/info/licenses/LICENSE.DOCX": "No text",
    }
    write(conda, files)


def notices(app, parts):
    add_notices(app, parts)
    return (app / "Licences.html").read_text("utf-8")


def test_a_wheel_brings_its_own_licence_and_those_of_what_it_vendors(tmp_path):
    files = {
        "INFO/licenses/LICENSE": "Own terms <a@example.org>",
        "INFO/licenses/vendored/mpl-2.0.txt": "Vendored terms",
        "dice/data/LICENSE.unicode": "Terms of the data",
        "dice/LICENSE": "Own terms <a@example.org>",
        "dice/license.py": "Code",
    }
    add_wheel(tmp_path, "dice", files)
    add_wheel(tmp_path, "access-game", {})
    text = notices(tmp_path, wheel_parts(tmp_path))
    assert text.count("<h2") == text.count(">dice 1.2</h2>") == 1
    assert text.count("Own terms &lt;a@example.org&gt;") == 1
    assert "Vendored terms" in text and "Terms of the data" in text and "Code" not in text
    assert "https://pypi.org/project/dice/1.2/" in text


def test_a_wheel_that_only_names_the_apache_licence_gets_its_text(tmp_path):
    add_wheel(tmp_path, "fluent.syntax", {}, "License: APL 2\n")
    assert "Version 2.0, January 2004" in notices(tmp_path, wheel_parts(tmp_path))


@pytest.mark.parametrize("files", [{}, {"INFO/licenses/LICENSE": " \n"}])
def test_a_wheel_without_a_licence_text_fails_the_build(tmp_path, files):
    add_wheel(tmp_path, "dice", files, "License: MIT\n")
    with pytest.raises(BuildFailed, match=r"dice 1\.2 is bundled, but its licence text is missing"):
        notices(tmp_path, wheel_parts(tmp_path))


def test_a_licence_file_that_the_machine_lacks_is_named(tmp_path):
    with pytest.raises(BuildFailed, match="copyright is missing"):
        notices(tmp_path, [Part("NSIS", "3", {"Licence": tmp_path / "copyright"}, "")])


def test_only_conda_packages_with_a_bundled_file_are_listed(tmp_path):
    conda, app = tmp_path / "conda", tmp_path / "app"
    add_package(conda, "libffi", "ffi-8.dll")
    add_package(conda, "tk", "tk86t.dll")
    write(app, {"bin/ffi-8.dll": ""})
    text = notices(app, conda_parts(conda, app))
    assert "libffi 3.4" in text and "Terms of libffi" in text
    assert "Terms of tk" not in text and "No text" not in text
    write(app, {"bin/stray.dll": ""})
    with pytest.raises(BuildFailed, match=r"No licence is known for stray\.dll"):
        notices(app, conda_parts(conda, app))


def test_liblouis_comes_with_its_licence_its_source_and_the_way_to_replace_it(tmp_path):
    text = notices(tmp_path, [liblouis_part("3.36.0")])
    for words in ("liblouis 3.36.0", "Version 2.1, February 1999", "/releases", "replace the"):
        assert words in text
