"""Switches the window's language: ours, Qt's own for its dialogs, and the font."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QApplication, QFileDialog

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


def translate_file_dialog() -> None:
    """Translate two labels of Qt's own file dialog, if it is open.

    Qt 6.12 gave them shortcut letters, and its Chinese and Korean catalogues have only the old wording.
    """
    dialog = QApplication.activeModalWidget()
    if isinstance(dialog, QFileDialog) and language() != "en":
        labels = {
            QFileDialog.DialogLabel.LookIn: "Look in:",
            QFileDialog.DialogLabel.FileType: "Files of type:",
        }
        for label, text in labels.items():
            dialog.setLabelText(label, QCoreApplication.translate("QFileDialog", text))
