from fractions import Fraction

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dealerdesk.core.errors import InputError
from dealerdesk.core.schema import decoder, encode
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.presets import PRESETS, preset
from dealerdesk.games.rules_file import MAX_FILE_BYTES, read_rules_file, save_rules_file
from support.rounds import rules_of

SAMPLE = """# 年会 송년회
name = "年会 2027"
based_on = "korea"
chips = [10, 50, 100]

[baccarat]
tie_pays = "17/2"

[sicbo.total_pays]
4 = 60
"""
reusing_the_file = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def read(tmp_path):
    def read_content(content, name="ours.toml"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_rules_file(tmp_path / name)

    return read_content


def test_a_file_gives_only_what_differs(read):
    rules = read(SAMPLE)
    assert (rules.name, rules.chip_set.unit) == ("年会 2027", 10)
    assert (rules.baccarat.tie_pays, rules.baccarat.banker_pays) == (Fraction(17, 2), Fraction(19, 20))
    assert (rules.sicbo.total_pays[4], rules.sicbo.total_pays[17]) == (60, 50)


@pytest.mark.parametrize(
    "respelled",
    [
        SAMPLE.encode("utf-8-sig"),
        SAMPLE.encode("utf-16"),
        SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("\n", "\r"),
        SAMPLE.rstrip(),
        SAMPLE.replace("korea", " Korea").replace("[baccarat]", "[Baccarat]").replace("tie_pays", "TIE_PAYS"),
        SAMPLE.replace('"17/2"', "8.5"),
        SAMPLE.replace("17/2", "17:2"),
    ],
    ids=["bom", "utf-16", "crlf", "cr", "no last newline", "letter case", "decimal", "colon"],
)
def test_a_file_as_people_save_it_gives_the_same_rules(read, respelled):
    assert read(respelled) == read(SAMPLE)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('based_on = "macau"', "based_on"),
        ("roulette = 1", "roulette"),
        ("name = 5", "name"),
        ("chips = []", "chips"),
        ("chips = [5, 5]", "chips"),
        ("chips = [5, 2.5]", "chips[1]"),
        ('chip_colours.5 = "red"', "chip_colours.5"),
        ('chip_colours.five = "#ff0000"', "chip_colours.five"),
        ("sicbo = 3", "sicbo"),
        ("sicbo.minimum = 5000", "minimum"),
        ("sicbo.single_pays = [1, 2]", "sicbo.single_pays"),
        ("sicbo.total_pays.9 = -1", "sicbo.total_pays.9"),
        ("sicbo.total_pays.3 = 100", "total_pays"),
        ("baccarat.deck = 8", "baccarat.deck"),
        ("baccarat.decks = 0", "baccarat.decks"),
        ("baccarat.decks = 6\nbaccarat.Decks = 8", "baccarat.decks"),
        ('baccarat.banker_pays = "0,95"', "baccarat.banker_pays"),
        ('baccarat.banker_pays = "1/0"', "baccarat.banker_pays"),
        ("baccarat.banker_pays = nan", "baccarat.banker_pays"),
        ("baccarat.banker_pays = 0.123456789", "baccarat.banker_pays"),
        ("baccarat.tie_maximum = 5", "tie_maximum"),
        ('baccarat.check_tie_only = "yes"', "baccarat.check_tie_only"),
        ("holdem.fee_percent = 101", "fee_percent"),
        ("holdem.small_blind = 500", "small_blind"),
        ("darts.bands = [{at_least = 30}]", "darts.bands[0].pays"),
        ("darts.bands = [{at_least = 181, pays = 1}]", "darts.bands[0].at_least"),
        ("darts.bands = [{at_least = 60, pays = 1}, {at_least = 30, pays = 2}]", "bands"),
        ("chips = [5]\n[darts\n", "line 2"),
    ],
)
def test_every_mistake_names_its_file_and_key(read, text, named):
    with pytest.raises(InputError) as refusal:
        read(text)
    assert "ours.toml" in str(refusal.value) and named in str(refusal.value)


def test_a_file_past_the_size_limit_is_refused(read):
    assert read("#" * MAX_FILE_BYTES).sicbo == preset("nanjing").sicbo
    with pytest.raises(InputError, match="larger than 64 KiB"):
        read("#" * (MAX_FILE_BYTES + 1))


@pytest.mark.parametrize(
    "text",
    ["a = " + "[" * 20_000, "a." * 5000 + "a = 1", "chips = [" + "9" * 9000 + "]"],
    ids=["arrays", "tables", "digits"],
)
def test_absurd_nesting_and_numbers_are_refused(read, text):
    with pytest.raises(InputError):
        read(text)


@pytest.mark.parametrize("name", ["", 'name = "korea"', 'name = "Korean Rules"'])
def test_edited_rules_cannot_take_a_presets_name(read, name):
    assert read(f'{name}\nbased_on = "korea"', "korea.toml") == preset("korea")
    assert (
        read(f'{name}\nbased_on = "korea"\nbaccarat.decks = 6', "korea.toml").name == "Korean rules (edited)"
    )


@reusing_the_file
@given(
    st.integers(0, len(SAMPLE.encode())),
    st.integers(0, 6),
    st.binary(max_size=4) | st.text('[]{}=".,-0159 \n', max_size=4).map(str.encode),
)
def test_a_damaged_file_is_refused_or_gives_rules_that_can_be_stored(read, at, cut, junk):
    try:
        rules = read(SAMPLE.encode()[:at] + junk + SAMPLE.encode()[at + cut :])
    except InputError as refusal:
        assert "ours.toml" in str(refusal)
    else:
        assert decoder(HouseRules).decode(encode(rules)) == rules


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_survives_saving(tmp_path, name):
    save_rules_file(preset(name), tmp_path / "saved.toml")
    assert read_rules_file(tmp_path / "saved.toml") == preset(name)


@settings(reusing_the_file, max_examples=30)
@given(
    st.text(st.characters(categories=["L", "N", "P"]), min_size=1, max_size=30),
    st.fractions(0, 1000, max_denominator=1000),
    st.lists(st.integers(0, 180), min_size=1, max_size=12, unique=True),
)
def test_edited_rules_survive_saving(tmp_path, name, odds, floors):
    bands = [{"at_least": floor, "pays": str(odds)} for floor in sorted(floors)]
    rules = rules_of({"name": name, "sicbo": {"total_pays": {"9": str(odds)}}, "darts": {"bands": bands}})
    save_rules_file(rules, tmp_path / "saved.toml")
    assert read_rules_file(tmp_path / "saved.toml") == rules
