"""Small rounds of the kinds that are easy to get wrong."""

import json
from pathlib import Path

import pytest

from dealerdesk.core.errors import InputError
from support.rounds import settled

CASES = [json.loads(line) for line in (Path(__file__).parent.parent / "cases.jsonl").read_text().splitlines()]


def assert_contains(actual, expected):
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_contains(actual[key], value)
    elif isinstance(expected, list):
        for got, wanted in zip(actual, expected, strict=True):
            assert_contains(got, wanted)
    else:
        assert actual == expected


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_case(case):
    if "error" in case["expect"]:
        with pytest.raises(InputError):
            settled(case["round"], case["rules"])
    else:
        assert_contains(settled(case["round"], case["rules"]), case["expect"])
