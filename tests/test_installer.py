"""The parts of the Windows build that need no Wine. `python build/tasks.py installer` tries the rest."""

import ctypes
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from unittest.mock import Mock

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from dealerdesk.ui.shell.win32 import prepare_windows
from windows import notices, package
from windows.toolchain import pins
from windows.wine import Failure, finish

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


@pytest.mark.parametrize("line", PROJECT["dependencies"] + PROJECT["optional-dependencies"]["hub"])
def test_each_dependency_is_pinned_at_a_version_that_the_project_allows(line):
    wanted = Requirement(line)
    assert pins("requirements.txt")[canonicalize_name(wanted.name)] in wanted.specifier


def test_each_text_of_the_wizard_is_in_all_three_languages():
    script = (ROOT / "build" / "windows" / "setup.nsi").read_text(encoding="utf-8")
    texts = re.findall(r'^LangString (\w+) \$\{LANG_(\w+)\} "(.+)"$', script, re.MULTILINE)
    scripts = {"ENGLISH": "^[ -~]+$", "SIMPCHINESE": "[一-鿿]", "KOREAN": "[가-힣]"}
    used = set(re.findall(r"\$\((\w+)\)", script)) - {"LanguageCode"}
    assert used
    assert {(name, language) for name, language, text in texts if re.search(scripts[language], text)} == {
        (name, language) for name in used for language in scripts
    }


def test_the_uninstaller_empties_a_folder_before_it_removes_it(tmp_path):
    (tmp_path / "a" / "b").mkdir(parents=True)
    for name in ("a/b/$1.txt", "a.dll"):
        (tmp_path / name).touch()
    assert package.removal_script(tmp_path).splitlines() == [
        r'Delete "$INSTDIR\a.dll"',
        r'Delete "$INSTDIR\a\b\$$1.txt"',
        r'RMDir "$INSTDIR\a\b"',
        r'RMDir "$INSTDIR\a"',
    ]


def test_checksums_are_in_the_form_that_sha256sum_reads(tmp_path):
    (tmp_path / "setup.exe").write_bytes(b"abc")
    # The first example of FIPS 180.
    digest = b"ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
    assert package.checksums([tmp_path / "setup.exe"]) == digest + b"  setup.exe\n"


def test_a_missing_nsis_is_explained(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _name: None)
    with pytest.raises(SystemExit, match="NSIS 3 is needed"):
        package.find_makensis()


def test_licence_files_are_found_by_name_and_code_is_not(tmp_path):
    for name in ("LICENSE.txt", "Licence", "COPYING", "LICENSE.DOCX", "licenses.py", "README"):
        (tmp_path / name).write_text(name)
    assert set(notices.licence_text(tmp_path.iterdir()).split()) == {"LICENSE.txt", "Licence", "COPYING"}


def test_a_package_with_no_licence_text_stops_the_build():
    with pytest.raises(SystemExit, match="mystery 2"):
        notices.section("mystery 2", "\n")


@pytest.mark.skipif(sys.platform == "win32", reason="The check runs on Debian only")
def test_a_wrong_status_fails_the_check_with_what_was_printed():
    code = "print('x' * 200_000, 'the cause'); raise SystemExit(3)"
    with (
        subprocess.Popen(
            [sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        ) as process,
        pytest.raises(Failure, match=r"status 3, not 0:\nx+ the cause"),
    ):
        finish(process)


@pytest.mark.parametrize(("platform", "calls"), [("win32", 1), ("linux", 0), ("darwin", 0)])
def test_only_windows_is_asked_to_stay_awake(monkeypatch, platform, calls):
    windll = Mock()
    with monkeypatch.context() as patch:
        patch.setattr(ctypes, "windll", windll, raising=False)
        patch.setattr(sys, "platform", platform)
        prepare_windows()
    asked = [call.args[0].value for call in windll.kernel32.SetThreadExecutionState.call_args_list]
    assert asked == [0x8000_0003] * calls
    assert windll.kernel32.CreateMutexW.call_count == calls
