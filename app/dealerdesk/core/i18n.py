"""Translation. Call `_` when the text is shown, never at import: the language can change."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from dealerdesk_resources import FOLDER

LANGUAGES = {"en": "English", "zh_CN": "简体中文", "ko": "한국어"}

_FONTS = {
    "en": ["Segoe UI", "Noto Sans CJK SC", "Microsoft YaHei UI", "Malgun Gothic"],
    "zh_CN": ["Microsoft YaHei UI", "Noto Sans CJK SC", "PingFang SC", "Malgun Gothic"],
    "ko": [
        "Malgun Gothic",
        "Noto Sans CJK KR",
        "Noto Sans CJK SC",
        "Apple SD Gothic Neo",
        "Microsoft YaHei UI",
    ],
}


class _Translation(NamedTuple):
    code: str
    catalogue: gettext.NullTranslations


_chosen = _Translation("en", gettext.NullTranslations())
_override: ContextVar[_Translation | None] = ContextVar("language", default=None)


def _load(code: str) -> _Translation:
    catalogue = gettext.translation("dealerdesk", FOLDER / "locale", [code], fallback=code == "en")
    return _Translation(code, catalogue)


def set_language(code: str) -> None:
    """Choose the language of the whole program."""
    global _chosen
    _chosen = _load(code)


@contextmanager
def in_language(code: str) -> Iterator[None]:
    """Use another language for the texts made in this block. Other threads keep the program's."""
    token = _override.set(_load(code))
    try:
        yield
    finally:
        _override.reset(token)


def language() -> str:
    return (_override.get() or _chosen).code


def font_families(code: str | None = None) -> list[str]:
    """Return the language's own fonts, and then those for names typed in the other scripts."""
    return _FONTS[code or language()]


def closest_language(locale_name: str) -> str:
    """Return the language to use for a system locale such as ko_KR or zh-Hans-CN."""
    return next((code for code in LANGUAGES if code[:2] == locale_name[:2].lower()), "en")


def _(message: str) -> str:
    return (_override.get() or _chosen).catalogue.gettext(message)


def pgettext(context: str, message: str) -> str:
    return (_override.get() or _chosen).catalogue.pgettext(context, message)


def N_(message: str) -> str:
    """Mark a message in a constant for extraction. Pass it through `_` to show it."""
    return message
