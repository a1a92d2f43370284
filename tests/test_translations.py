import ast
import re
from string import Formatter

import pytest

import catalogues
from support.command import ROOT
from support.syntax import nodes_of

SCRIPTS = {"zh_CN": "[\u4e00-\u9fff]", "ko": "[\uac00-\ud7a3]"}


def placeholders(text):
    return sorted(name for _literal, name, _spec, _conversion in Formatter().parse(text) if name is not None)


@pytest.fixture(scope="module")
def source():
    return {(message.context, message.id) for message in catalogues.source_messages() if message.id}


@pytest.mark.parametrize("code", SCRIPTS)
def test_every_message_is_translated_with_the_same_placeholders(source, code):
    catalogue = catalogues.read(catalogues.LOCALES / code / "LC_MESSAGES" / "dealerdesk.po")
    translated = {(m.context, m.id): m.string for m in catalogue if m.id and m.string and not m.fuzzy}
    assert len(source) > 500
    assert source - translated.keys() == set(), "run: python build/tasks.py translate"
    assert translated.keys() - source == set()
    assert [
        text for (_context, text), there in translated.items() if placeholders(text) != placeholders(there)
    ] == []
    left_in_english = [
        text
        for (_context, text), there in translated.items()
        if text == there and re.search(r"(?<![{\w])[a-z]{4,}", text)
    ]
    assert left_in_english == []
    assert sum(bool(re.search(SCRIPTS[code], there)) for there in translated.values()) > 0.95 * len(
        translated
    )


def test_no_message_hides_from_extraction(source):
    """Babel does not look inside f-strings on Python 3.11."""
    known = {text for _context, text in source}
    for path in (ROOT / "app").rglob("*.py"):
        for node in nodes_of(path):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "N_"):
                assert not isinstance(node.args[0], ast.JoinedStr), path
                assert not isinstance(node.args[0], ast.Constant) or node.args[0].value in known, path


@pytest.mark.parametrize(
    ("language", "clumsy"),
    [("ko", r"[을은이와]\([를는가과]\)|\(으\)로|라운드 \{number|\}번째"), ("zh_CN", r"\d:1\b")],
)
def test_no_translation_leaves_grammar_or_odds_to_the_reader(language, clumsy):
    assert [
        message.string
        for message in catalogues.read(catalogues.LOCALES / language / "LC_MESSAGES" / "dealerdesk.po")
        if message.id and re.search(clumsy, message.string)
    ] == []
