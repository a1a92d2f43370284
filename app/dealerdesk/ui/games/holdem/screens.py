"""Gives the window Hold'em's tab, and History its export."""

from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import N_, _
from dealerdesk.event.books.tables import table_names
from dealerdesk.event.rounds.table_log import BooksLog
from dealerdesk.games.holdem.controls import HoldemMoment
from dealerdesk.games.holdem.game import GAME
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.game_screens import GameExport, GameScreens
from dealerdesk.ui.games.holdem.view import HoldemView
from dealerdesk.ui.games.tab import GameTab


def _export(parent: QWidget, desk: Desk) -> None:
    from dealerdesk.games.holdem.phh_export import export_hands
    from dealerdesk.ui.forms.files import file_to_save

    if path := file_to_save(parent, _("Export full hands (PHH)"), "hands.phhs"):
        count = export_hands(BooksLog(desk.books, GAME).at_every_table(), table_names(desk.books), path)
        desk.status.notify(_("Hands written to {file}: {count}.").format(file=path.name, count=count))


SCREENS = GameScreens(
    lambda desk: GameTab(desk, HoldemMoment, HoldemView),
    export=GameExport(N_("Export full hands (PHH)"), _export),
)
