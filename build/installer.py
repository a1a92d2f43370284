"""Builds the Windows set-up program and portable zip into dist/, then tries them under Wine."""

import argparse
import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from environment import ROOT, call
from windows import check_program, check_setup, check_upgrade, notices, package, toolchain
from windows.laptop import Laptop, expect
from windows.paths import BUNDLE, FONT, NOTICES, PORTABLE, SCREENSHOTS, SETUP, SUMS, WINDOWS_PYTHON, WORK
from windows.wine import Failure, Wine, finish, fresh_wine
from windows.wizard import photograph_wizard

FREEZE_SECONDS = 600
# One laptop's life, in order: each step starts from what the one before left.
CHECKS = (
    check_setup.refuses_what_cannot_work,
    check_setup.installs,
    check_program.passes_self_test,
    check_program.records_a_round,
    check_program.plays_in_each_language,
    check_program.survives_a_power_cut,
    check_program.outlasts_a_stuck_caller,
    check_program.takes_a_snapshot_at_shutdown,
    check_program.suits_windows,
    check_program.imports_guests,
    check_program.closes_the_books,
    check_program.finds_a_stick,
    check_program.tries_the_hub,
    check_setup.spares_a_running_copy,
    check_setup.upgrades,
    check_setup.uninstalls,
    check_setup.portable_copy_runs,
    check_setup.erases_when_asked,
    check_setup.installs_by_default,
)


@contextmanager
def step(title: str) -> Iterator[None]:
    print(f"{title} ...", flush=True)
    started = time.monotonic()
    yield
    print(f"  done in {time.monotonic() - started:.0f} s", flush=True)


def freeze(wine: Wine | None) -> None:
    command: list[str | Path] = [WINDOWS_PYTHON / "python.exe", "-I", "-X", "utf8", "-m", "PyInstaller"]
    command += ["--log-level=WARN", "--workpath", WORK, "--distpath", WORK, ROOT / "installer.spec"]
    # PyInstaller finds conda's SQLite, OpenSSL and libffi on the path.
    libraries = WINDOWS_PYTHON / "Library" / "bin"
    if wine:
        wine.environment["WINEPATH"] = wine.path(libraries)
        finish(wine.start(*command), seconds=FREEZE_SECONDS)
        del wine.environment["WINEPATH"]
    else:
        os.environ["PATH"] = f"{libraries}{os.pathsep}{os.environ['PATH']}"
        call(*command)
    shutil.copy(WORK / NOTICES, BUNDLE)


def build(wine: Wine | None) -> None:
    # It needs the tools that were installed a moment ago.
    from windows.artwork import draw_artwork

    with step("Fetching Windows Python and the pinned wheels"):
        toolchain.make_windows_python(WINDOWS_PYTHON)
        toolchain.extract_font(WORK / FONT)
        notices.write_notices()
        draw_artwork()
    with step("Freezing"):
        freeze(wine)
    with step("Packing"):
        package.make_setup()
        package.make_portable()
        SUMS.write_bytes(package.checksums((SETUP, PORTABLE)))


def check(wine: Wine, *, wizard: bool, earlier_setup: Path | None) -> None:
    # The installed program must not lean on the Python that built it.
    shutil.rmtree(WINDOWS_PYTHON, ignore_errors=True)
    shutil.rmtree(SCREENSHOTS, ignore_errors=True)
    laptop = Laptop(wine)
    laptop.earlier_setup = earlier_setup
    extras = [(check_upgrade.upgrades_an_earlier_release, earlier_setup), (photograph_wizard, wizard)]
    for each in (*CHECKS, *(extra for extra, wanted in extras if wanted)):
        with step(str(each.__doc__)):
            try:
                each(laptop)
                expect("The program logged an error", bool(laptop.logged_errors()), False)
            except Failure as failure:
                laptop.photograph("failure")
                sys.exit(
                    f"{failure}\n{laptop.logged_errors()}The screen is in {SCREENSHOTS / 'failure.png'}."
                )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python build/tasks.py installer", description=__doc__)
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--build-only", action="store_true", help="leave out the check")
    only.add_argument("--check-only", action="store_true", help="check the last build again")
    parser.add_argument("--wizard", action="store_true", help="also photograph the wizard in each language")
    parser.add_argument(
        "--upgrade-from", type=Path, metavar="SETUP", help="also upgrade from this earlier release"
    )
    options = parser.parse_args()
    on_windows = os.name == "nt"
    if not (on_windows or shutil.which("apt-get")):
        parser.exit(1, "The installer is built on Debian 12 or on Windows.\n")
    if options.check_only and (on_windows or not SUMS.exists()):
        parser.exit(1, "The check needs Debian, and a finished build in dist/.\n")

    with step("Installing the tools"):
        toolchain.install_tools()
    if not options.check_only:
        shutil.rmtree(WORK, ignore_errors=True)
        WORK.mkdir(parents=True)
        for product in (SUMS, SETUP, PORTABLE):
            product.unlink(missing_ok=True)
    with nullcontext() if on_windows else fresh_wine(WORK / "wine") as wine:
        if not options.check_only:
            build(wine)
        if wine and not options.build_only:
            check(wine, wizard=options.wizard, earlier_setup=options.upgrade_from)
            print("Every check passed under Wine.")
        else:
            print("Built, and not checked.")
    for product in (SETUP, PORTABLE):
        print(f"{product.relative_to(ROOT)}  {product.stat().st_size / 2**20:.1f} MiB")


if __name__ == "__main__":
    try:
        main()
    except Failure as failure:
        sys.exit(str(failure))
