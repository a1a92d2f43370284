"""Follows the recipe for a new game, in a copy of the package, and holds the result to the contract."""

import os
import shutil
import subprocess
import sys

from support.command import ROOT

SAMPLES = ROOT / "tests" / "sample_games"


def test_a_game_needs_only_its_folders_and_a_line_in_the_registry(tmp_path):
    package = shutil.copytree(ROOT / "app" / "dealerdesk", tmp_path / "dealerdesk")
    shutil.copytree(SAMPLES, package, dirs_exist_ok=True)
    registry = package / "games" / "registry.py"
    registry.write_text(
        registry.read_text().replace('    "darts",\n', '    "darts",\n    "dragon_tiger",\n    "coin",\n')
    )

    chosen = ["tests/contract", "-k", "dragon_tiger or coin or every_game", "--basetemp", tmp_path / "runs"]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-v", "-p", "no:cacheprovider", *chosen],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout[-6000:]
    assert done.stdout.count("[dragon_tiger] PASSED") == done.stdout.count("[coin] PASSED") > 10
