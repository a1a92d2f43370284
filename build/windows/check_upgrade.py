"""Installing over an earlier release that has been played on."""

import json
import shutil
from pathlib import Path

from windows.laptop import Laptop, expect
from windows.paths import CONSOLE

ROUNDS = 60
FIGURES = ("rounds", "unreturned")


def _stored(laptop: Laptop, data: Path) -> dict[str, list[object]]:
    """What both releases can tell about a data folder."""
    report = json.loads(laptop.command("--data", data, "report", "--json"))
    [guests] = laptop.answers("--data", data, "guests", "list", "--json")
    return {
        "rounds": [line["round"] for line in laptop.answers("--data", data, "history", "--json")],
        "guests": sorted((guest["badge"], guest["name"], guest["team"]) for guest in guests),
        "figures": [report[name] for name in FIGURES],
        "wins": [table["counted_win"] for table in report["tables"]],
    }


def upgrades_an_earlier_release(laptop: Laptop) -> None:
    """An earlier release's data, settings, exports and snapshots are kept, and it refuses ours"""
    assert laptop.earlier_setup
    earlier = Path(shutil.copy(laptop.earlier_setup, laptop.stick / "earlier-setup.exe"))
    shutil.rmtree(laptop.data, ignore_errors=True)
    laptop.wine.run(earlier, "/S")
    earlier_program = shutil.copytree(laptop.folder, laptop.stick / "earlier") / CONSOLE
    night = laptop.stick / "earlier night"
    laptop.command("demo", night, "--tables", "4", "--guests", "12", "--rounds", str(ROUNDS))
    exports = [laptop.stick / f"earlier-{each.name}.dealerdesk" for each in night.iterdir() if each.is_dir()]
    for export in exports:
        laptop.command("--data", night / export.stem.removeprefix("earlier-"), "export", export)
    office = laptop.stick / "earlier office"
    laptop.command("--data", office, "merge", *exports)
    laptop.data.mkdir()
    (laptop.data / "settings.json").write_text('{"language": "ko"}', encoding="utf-8")
    laptop.play("before-upgrade")
    snapshot = Path(shutil.copy(max((laptop.data / "backups").glob("*.dealerdesk")), laptop.stick))
    before = {data: _stored(laptop, data) for data in (laptop.data, office)}
    expect("Rounds before the upgrade", [each["figures"][0] for each in before.values()], [1, ROUNDS])

    laptop.install()
    for data, files in ((laptop.data, [snapshot]), (office, exports)):
        expect(f"What {data.name} holds", _stored(laptop, data), before[data])
        fresh = laptop.stick / f"merged {data.name}"
        laptop.command("--data", fresh, "merge", *files)
        expect(f"What the files of {data.name} hold", _stored(laptop, fresh), before[data])
    laptop.play("after-upgrade")
    settings = json.loads((laptop.data / "settings.json").read_text(encoding="utf-8"))
    expect("The language", settings["language"], "ko")

    ours = laptop.stick / "ours.dealerdesk"
    laptop.command("export", ours)
    for words in (("history",), ("--data", laptop.stick / "left behind", "merge", ours)):
        said = laptop.wine.run(earlier_program, *words, status=1)
        expect(f"The earlier release names the cause in {said!r}", "newer DealerDesk" in said)
    laptop.uninstall()
