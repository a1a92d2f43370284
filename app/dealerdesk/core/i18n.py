"""Translation. Call `_` when the text is shown, never at import: the language can change."""

import gettext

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

_language = "en"
_catalogue = gettext.NullTranslations()


def set_language(code: str) -> None:
    global _language, _catalogue
    _language = code
    _catalogue = gettext.translation("dealerdesk", FOLDER / "locale", [code], fallback=code == "en")


def language() -> str:
    return _language


def font_families(code: str | None = None) -> list[str]:
    """The language's own fonts first, then those for names typed in the other scripts."""
    return _FONTS[code or _language]


def closest_language(locale_name: str) -> str:
    """The language to use for a system locale such as ko_KR or zh-Hans-CN."""
    return next((code for code in LANGUAGES if code[:2] == locale_name[:2].lower()), "en")


def _(message: str) -> str:
    return _catalogue.gettext(message)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:
    """Marks a message in a constant for extraction. Pass it through `_` to show it."""
    return message
