"""Switches the window's language: ours, Qt's own for its dialogs, and the font."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QApplication, QFileDialog, QTreeView

from dealerdesk.core.i18n import closest_language, language, set_language
from dealerdesk.ui import theme

TYPE_COLUMN = 2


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
    """Take the last English out of Qt's own file dialog, if it is open.

    Qt 6.12 gave two labels shortcut letters, and its Chinese and Korean catalogues have only the old wording.
    They lack the types of file altogether, so that column is hidden.
    """
    dialog = QApplication.activeModalWidget()
    if isinstance(dialog, QFileDialog) and language() != "en":
        labels = {
            QFileDialog.DialogLabel.LookIn: "Look in:",
            QFileDialog.DialogLabel.FileType: "Files of type:",
        }
        for label, text in labels.items():
            dialog.setLabelText(label, QCoreApplication.translate("QFileDialog", text))
        for files in dialog.findChildren(QTreeView):
            files.hideColumn(TYPE_COLUMN)
