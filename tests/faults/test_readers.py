"""Fuzzes the readers of rounds, rosters and exports. Each must give a result or a plain refusal."""

import gzip
import json
import subprocess
import sys
from contextlib import suppress
from random import Random

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from dealerdesk.cli.settle import parse_round, result_json
from dealerdesk.core.errors import InputError
from dealerdesk.core.schema import encode
from dealerdesk.event.guests.choices import Choices
from dealerdesk.event.guests.reading import read_list
from dealerdesk.event.guests.roster_file import read_roster
from dealerdesk.event.laptops.exchange import merge_files
from dealerdesk.games.presets import preset
from dealerdesk.games.registry import GAMES
from support.command import COMMAND
from support.lengths import length
from support.rounds import house_takes, reopen

WORDS = [
    "",
    " ",
    "A",
    "10",
    "T20",
    "foul",
    "AsKd",
    "small",
    "tie",
    "banker",
    "joker",
    "helped",
    "during",
    "\0",
    "１",
    "a b",
]
values = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 12) | st.sampled_from([50, 10**9, 10**30, 2.5, *WORDS]),
    lambda inner: st.lists(inner, max_size=4),
    max_leaves=4,
)


@settings(max_examples=length(300, 30_000))
@given(st.sampled_from(list(GAMES)), st.integers(0, 1000), st.data())
def test_rounds(game, seed, data):
    """Whatever settles can also be shown in History, and reopened to the same result."""
    line = json.loads(encode(GAMES[game].random_play(Random(seed), ["1", "2", "3"])))
    for _change in range(data.draw(st.integers(1, 2))):
        inner = [
            item
            for key in ("bets", "seats")
            if isinstance(line.get(key), list)
            for item in line[key]
            if isinstance(item, dict)
        ]
        target = data.draw(st.sampled_from([line, line, *inner[:1]]))
        keys = GAMES[game].play_type.__struct_fields__ if target is line else [*target, "guest"]
        target[data.draw(st.sampled_from(keys))] = data.draw(values)
    rules = preset("korea-no-commission")
    try:
        play = parse_round(json.dumps(line))
        result = rules.settle(play)
    except InputError:
        return
    assert encode(result_json(play, result))
    assert all([play.summary(result), *play.details(rules.of(GAMES[play.game]), rules.chip_set)])
    reopened = reopen(play, rules)
    assert rules.settle(reopened.play).house == result.house


def mutations(data, count):
    random = Random(len(data))
    for _mutation in range(count):
        spoilt, at = bytearray(data), random.randrange(len(data))
        spoilt[at : at + random.choice([0, 1, 1, 5, len(data)])] = random.choice(
            [b"", b'"', b"\n", b"\0", b",", b"9", random.randbytes(2)]
        )
        yield bytes(spoilt)


def test_rosters(tmp_path):
    text = '名单\n\n工号,姓名,部门\n007,"张甲",甲部\n8,李乙,\n'
    with xlsxwriter.Workbook(tmp_path / "roster") as book:
        sheet = book.add_worksheet()
        for row, line in enumerate(text.splitlines()):
            sheet.write_row(row, 0, line.split(","))
    samples = [
        (tmp_path / "roster").read_bytes(),
        *(text.encode(name) for name in ("utf-8", "gbk", "utf-16")),
    ]
    read = 0
    for data in (spoilt for sample in samples for spoilt in mutations(sample, length(60, 3000))):
        (tmp_path / "roster").write_bytes(data)
        with suppress(InputError):
            reading = read_list(read_roster(tmp_path / "roster"), Choices(), {})
            read += bool(encode(reading.plan.added))
    assert read > 20


def records_of(books):
    return books.event, {record for page in books.journal.pages() for record in page}


def test_exports(room):
    """A changed file is refused, unless the change is to nothing that it says."""
    table = room.laptop("t1")
    house_takes(table, 100)
    path = room.export(table)
    packed = path.read_bytes()
    content, count = gzip.decompress(packed), length(150, 5000)
    for data in (*mutations(packed, count), *map(gzip.compress, mutations(content, count))):
        path.write_bytes(data)
        before = records_of(room.bank)
        (outcome,) = merge_files(room.bank, [path])
        assert records_of(room.bank) == (before if outcome.added is None else records_of(table))


OVERSIZED = {
    "round": (["settle"], lambda file: file.write(b"[" * 200_000_000)),
    "rules": (["settle", "/dev/null", "--rules"], lambda file: file.truncate(2**32)),
    "hands": (["replay"], lambda file: file.truncate(2**32)),
    "roster": (["guests", "import"], lambda file: file.truncate(2**32)),
    "wide roster": (["guests", "import"], lambda file: file.write(b"name" + b"," * 16_000_000)),
    "export": (["merge"], lambda file: file.truncate(2**32)),
    "export bomb": (
        ["merge"],
        lambda file: file.write(
            gzip.compress(b'{"dealerdesk":"0001","event":"e"}\n') + gzip.compress(b"[" * 2**24) * 200
        ),
    ),
}


@pytest.mark.skipif(sys.platform != "linux", reason="the memory cap is a Linux limit")
@pytest.mark.parametrize(("arguments", "fill"), OVERSIZED.values(), ids=OVERSIZED)
def test_oversized_input_is_refused_under_a_memory_cap(folder, tmp_path, arguments, fill):
    import resource

    with (tmp_path / "huge").open("wb") as file:
        fill(file)
    done = subprocess.run(
        [*COMMAND, "--data", folder, *arguments, tmp_path / "huge"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (500_000_000,) * 2),
        capture_output=True,
        text=True,
    )
    (tmp_path / "huge").unlink()
    assert (done.returncode, len((done.stdout + done.stderr).splitlines())) == (1, 1)
    assert not (folder / "dealerdesk.log").exists()
