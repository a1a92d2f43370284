"""Runs the tests with the installer's Windows Python and wheels, under Wine. Arguments go to pytest."""

import os
import shutil
import sys
import tomllib

from environment import ROOT
from windows import toolchain
from windows.paths import DIST, FONT, SITE_PACKAGES
from windows.wine import fresh_wine, printed_by

FOLDER = DIST / "tests"
PYTHON = FOLDER / "python"
MOST_SECONDS = 3600
SOURCE_FOLDERS = ("app", "database", "resources")
# It reads only the source, with a library that Wine 8 cannot load.
LEFT_OUT = ("--ignore", "tests/test_architecture.py")
NOT_FOR_TESTS = ("grimp", "build", "dealerdesk", "import-linter", "mypy", "ruff")


def make_python() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    tools = [line for line in project["optional-dependencies"]["dev"] if not line.startswith(NOT_FOR_TESTS)]
    toolchain.make_windows_python(PYTHON)
    # pip weighs a dependency's conditions by this machine, and so would leave out pytest's colorama.
    toolchain.install_wheels(PYTHON, *tools, "colorama")
    packages = PYTHON / SITE_PACKAGES
    lines = (os.path.relpath(ROOT / name, packages) for name in SOURCE_FOLDERS)
    (packages / "dealerdesk.pth").write_text("\n".join(lines), encoding="ascii")


def main() -> None:
    toolchain.install_tools()
    shutil.rmtree(FOLDER, ignore_errors=True)
    make_python()
    with fresh_wine(FOLDER / "wine") as wine:
        toolchain.extract_font(wine.drive / "windows" / "Fonts" / FONT)
        wine.environment["WINEPATH"] = wine.path(PYTHON / "Library" / "bin")
        pytest = wine.start(
            PYTHON / "python.exe", "-m", "pytest", "-q", *LEFT_OUT, *sys.argv[1:], within=ROOT
        )
        for text in printed_by(pytest, MOST_SECONDS):
            os.write(sys.stdout.fileno(), text)
    sys.exit(pytest.returncode)


if __name__ == "__main__":
    main()
