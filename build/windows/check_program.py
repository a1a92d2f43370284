"""What the installed program must be able to do."""

import json
import shutil
import socket
import time
import unicodedata
import zipfile

import pypdfium2
import xlsxwriter

from dealerdesk.core.i18n import LANGUAGES
from dealerdesk.event.books.failures import LOG_NAME
from dealerdesk.event.laptops.data_folder import Settings
from dealerdesk.ui.shell.sound import CALLER
from windows.laptop import Laptop, expect
from windows.paths import PROBE
from windows.wine import Process, wait_for

GUESTS = [("041", "张伟", "红队"), ("042", "김민수", "파랑")]
DEMO_ROUNDS = 40
STICK_SECONDS = 12
CALLER_SECONDS = 6


def passes_self_test(laptop: Laptop) -> None:
    """self-test"""
    expect("The self-test's verdict", "passed" in laptop.command("self-test"))


def records_a_round(laptop: Laptop) -> None:
    """A round recorded by command, in the user's data folder"""
    rounds = laptop.stick / "rounds.jsonl"
    bet = {"spot": "total-9", "stake": 50, "guest": "张伟"}
    rounds.write_text(json.dumps({"game": "sicbo", "dice": [2, 2, 5], "bets": [bet]}), encoding="utf-8")
    # A total of nine pays 6 to 1.
    expect("The house's gain", [result["house"] for result in laptop.answers("record", rounds)], [-300])
    expect("The data file exists", (laptop.data / "event-001.sqlite3").exists())


def plays_in_each_language(laptop: Laptop) -> None:
    """A round typed into the window, in each language"""
    for language in LANGUAGES:
        laptop.play(f"round-{language}", "--lang", language)


def survives_a_power_cut(laptop: Laptop) -> None:
    """After a power cut the window opens again, even under the same process id"""
    laptop.wine.switch_off()
    laptop.open()
    laptop.wine.switch_off()
    laptop.play("after-power-cut")


def _start_with_the_caller(laptop: Laptop) -> Process:
    window = laptop.open("--lang", "en")
    wait_for("the caller to start", lambda: "sapi" in laptop.wine.programs())
    return window


def outlasts_a_stuck_caller(laptop: Laptop) -> None:
    """Rounds are saved while Wine's speech engine hangs, and the players end with a killed window"""
    settings = Settings.load(laptop.data)
    settings.switches[CALLER] = True
    settings.save(laptop.data)
    before = len(laptop.history())
    window = _start_with_the_caller(laptop)
    laptop.press("2", "2", "5", "Return", "6", "6", "1", "Return")
    expect("The caller is still stuck", "sapi" in laptop.wine.programs())
    wait_for("the caller to be given up", lambda: "in _voice" in laptop.logged_errors())
    laptop.photograph("stuck-caller")
    laptop.press("1", "2", "4", "Return")
    laptop.close(window)
    dice = [line["round"]["dice"] for line in laptop.history()[before:]]
    expect("The dice logged", dice, [[2, 2, 5], [6, 6, 1], [1, 2, 4]])
    (laptop.data / LOG_NAME).unlink()

    window = _start_with_the_caller(laptop)
    # Nothing outside shows when the engine has been reached.
    time.sleep(CALLER_SECONDS)
    window.kill()
    wait_for("the players to end", lambda: "player" not in laptop.wine.programs(), CALLER_SECONDS)
    laptop.install()
    settings.switches[CALLER] = False
    settings.save(laptop.data)


def takes_a_snapshot_at_shutdown(laptop: Laptop) -> None:
    """Shutting Windows down with the window open takes the closing snapshot"""
    laptop.open()
    before = len(laptop.history())
    laptop.roll("1", "2", "4")
    laptop.wine.run("wineboot", "--end-session", "--kill", "--shutdown")
    laptop.wine.switch_off()
    spare = ("--data", laptop.stick / "spare")
    laptop.command(*spare, "merge", max((laptop.data / "backups").glob("*.dealerdesk")))
    expect("Rounds in the last snapshot", len(laptop.answers(*spare, "history", "--json")), before + 1)


def suits_windows(laptop: Laptop) -> None:
    """Scaling, keeping awake, Alembic, SVG and Qt's own translations"""
    probe = laptop.folder / PROBE.name
    data_file = laptop.stick / "copy.sqlite3"
    shutil.copy(PROBE, probe)
    shutil.copy(laptop.data / "event-001.sqlite3", data_file)
    for percent in (125, 150):
        laptop.wine.set_scaling(percent)
        wanted = {
            "awake": 0x8000_0003,  # ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED
            "dpi_awareness": 2,  # PROCESS_PER_MONITOR_DPI_AWARE
            "scale": percent / 100,
            "icon": True,
            "svg": True,
            "pinyin": "zhulin",
            "cancel": {"en": "Cancel", "zh_CN": "取消", "ko": "취소"},
        }
        expect("The probe's report", json.loads(laptop.wine.run(probe, data_file).splitlines()[-1]), wanted)
        laptop.play(f"round-{percent}-percent", "--lang", "en")
    laptop.wine.set_scaling(100)
    probe.unlink()


def imports_guests(laptop: Laptop) -> None:
    """Guests from a workbook, and from a CSV file in a Korean code page"""
    workbook = laptop.stick / "名单.xlsx"
    text = laptop.stick / "명단.csv"
    with xlsxwriter.Workbook(workbook) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate([("Badge", "Name", "Team"), *GUESTS]):
            sheet.write_row(number, 0, row)
    korean = [("043", "이서연", "파랑"), ("044", "박지훈", "빨강"), ("045", "최수아", "빨강")]
    text.write_text("\n".join(map(",".join, [("번호", "이름", "팀"), *korean])), encoding="cp949")
    for file in (workbook, text):
        laptop.command("guests", "import", file)
    [listed] = laptop.answers("guests", "list", "--json")
    found = {(guest["badge"], guest["name"], guest["team"]) for guest in listed}
    expect("Guests missing", {*GUESTS, *korean} - found, set())


def closes_the_books(laptop: Laptop) -> None:
    """A simulated night: export, merge, verify, and the report as JSON, XLSX and PDF"""
    night = laptop.stick / "night"
    office = ("--data", laptop.stick / "office")
    laptop.command(
        "demo", night, "--flawless", "--tables", "4", "--guests", "12", "--rounds", str(DEMO_ROUNDS)
    )
    exports = {each: laptop.stick / f"{each.name}.dealerdesk" for each in night.iterdir() if each.is_dir()}
    for folder, file in exports.items():
        laptop.command("--data", folder, "export", file)
    laptop.command(*office, "merge", *exports.values())
    laptop.command(*office, "verify")
    report = json.loads(laptop.command(*office, "report", "--json"))
    expect("Rounds, and chips unreturned", (report["rounds"], report["unreturned"]), (DEMO_ROUNDS, 0))

    workbook = laptop.stick / "报告.xlsx"
    laptop.command(*office, "report", "--xlsx", workbook)
    with zipfile.ZipFile(workbook) as parts:
        expect("The workbook has a sheet", "xl/worksheets/sheet1.xml" in parts.namelist())
    for language, script in (("zh_CN", "CJK"), ("ko", "HANGUL")):
        pdf = laptop.stick / f"{language}.pdf"
        laptop.command(*office, "--lang", language, "report", "--pdf", pdf)
        text = pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
        expect(f"The PDF has {script} text", any(unicodedata.name(c, "").startswith(script) for c in text))


def tries_the_hub(laptop: Laptop) -> None:
    """The PostgreSQL driver gets as far as a refused connection"""
    with socket.socket() as closed:
        # Bound and never listening: the port is ours, and refuses.
        closed.bind(("127.0.0.1", 0))
        said = laptop.command(
            "sync", f"postgresql://dealer@127.0.0.1:{closed.getsockname()[1]}/hub", status=1
        )
    expect(f"A failed connection is the cause in {said!r}", "connection" in said.lower())


def finds_a_stick(laptop: Laptop) -> None:
    """A drive that appears is found, joined from the keyboard, and kept up to date"""
    drive = laptop.wine.prefix / "stick"
    # Wine hands out drive letters only as it starts, so this one waits empty, as a card reader's does.
    letter = laptop.wine.prefix / "dosdevices" / "s:"
    laptop.wine.switch_off()
    letter.symlink_to(drive)
    office = ("--data", laptop.stick / "office")
    dealer = ("--data", laptop.stick / "dealer")
    (laptop.stick / "event").mkdir()
    laptop.command(*office, "sync", laptop.stick / "event")
    window = laptop.open(*dealer, "--lang", "en")
    shutil.copytree(laptop.stick / "event", laptop.stick / "copy").rename(drive)
    before = set(drive.rglob("*.records"))
    # It looks every two seconds, and nothing outside shows when it has asked.
    time.sleep(STICK_SECONDS)
    laptop.photograph("join")
    laptop.press("KP_Add", "0", "1")
    wait_for("the laptop to check in on the stick", lambda: set(drive.rglob("*.records")) - before)
    laptop.close(window)
    letter.unlink()
    expect(
        "Rounds after joining", json.loads(laptop.command(*dealer, "report", "--json"))["rounds"], DEMO_ROUNDS
    )
