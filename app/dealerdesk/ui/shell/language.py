"""Switches the window's language: ours, Qt's own for its dialogs, and the font."""

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator

from dealerdesk.core.i18n import closest_language, language, set_language
from dealerdesk.ui import theme


def system_language() -> str:
    return next(iter(QLocale.system().uiLanguages()), "en")


def apply_language(code: str) -> None:
    set_language(closest_language(code))
    application = theme.application()
    application.setFont(theme.base_font())
    translator = application.findChild(QTranslator) or QTranslator(application)
    application.removeTranslator(translator)
    if language() != "en" and translator.load(
        f"qtbase_{language()}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    ):
        application.installTranslator(translator)
