"""Asks for a guest on a game's tab, where no text widget may have the focus."""

from collections.abc import Callable
from functools import partial

from dealerdesk.core.i18n import _
from dealerdesk.core.log import logging_failure
from dealerdesk.event.books.failures import EXPECTED
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.guests.roster import Guest
from dealerdesk.ui.commands import Command
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.painted.overlay import Menu, Overlay, Prompt

FIRST_MATCH_LINE = 71
"""No result begins so, and a dealer who has not seen the menu cannot choose from it."""


class GuestPrompt:
    """Finds a guest as the forms do. Whatever is nobody on the roster is kept as typed, such as a seat."""

    def __init__(self, desk: Desk, overlay: Overlay) -> None:
        self._desk = desk
        self._overlay = overlay

    def _directory(self) -> Directory:
        # Play goes on while the books cannot be read.
        with logging_failure("Looking up a guest", *EXPECTED):
            return Directory.of(self._desk.books)
        return Directory()

    def public_name(self, badge: str | None) -> str:
        """For the guests' screen, which never shows a staff number."""
        directory = self._directory()
        guest = directory.guests.get(directory.aliases.get(badge or "", badge or ""), Guest())
        return guest.name or guest.number or badge or ""

    def ask(self, title: str, hint: str, accept: Callable[[str], object]) -> None:
        directory = self._directory()

        def resolve(typed: str) -> None:
            badge = directory.find(typed)
            matches = [] if badge else directory.matches(typed)
            if not matches:
                accept(badge or typed)
                return
            items = [Command(directory.describe(each), (), partial(accept, each)) for each in matches]
            items.append(
                Command(_("None of these: keep {typed}").format(typed=typed), (), partial(accept, typed))
            )
            numbers = range(FIRST_MATCH_LINE, FIRST_MATCH_LINE + len(items))
            self._overlay.ask(Menu(_("Who is {typed}?").format(typed=typed), items, numbers))

        self._overlay.ask(Prompt(title, resolve, hint, suggest=directory.hint))
