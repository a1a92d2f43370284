"""The hub's address and password."""

from functools import partial

from dealerdesk.core.i18n import _
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.fields import password_field, text_field
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import card, column, row, weighted
from dealerdesk.ui.pages.page import Page


class HubCard(Page):
    """Connects this laptop to a hub, and shows how the syncing goes."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.address = text_field(desk.preferences.settings.hub, "postgresql://user@host/database", 500)
        self.address.setAccessibleName(_("Hub"))
        self.password = password_field(_("Password"), 500)
        self.state = label(role=Role.HINT)
        self._stop = self.pin_button(_("Disconnect"), partial(self._use, "", ""))
        title = label(_("Hub"), Role.HEADING, wrap=False)
        connect = self.pin_button(_("Connect"), self._connect)
        fields = weighted(row(title, self.address, self.password, connect, self._stop), 0, 3, 1)
        self.setLayout(column(card(fields, self.state)))
        desk.status.changed.connect(self._reload)

    def refresh(self) -> None:
        idle = _(
            "With a network, every laptop can sync through a PostgreSQL server. Play never waits for it."
        )
        self.state.setText(f"{self.desk.status.hub_state} {self.desk.status.hub_problem}".strip() or idle)
        self._stop.setEnabled(bool(self.desk.preferences.settings.hub))

    def _connect(self) -> None:
        from dealerdesk_db.hub import split_password

        address, password = split_password(self.address.text())
        self._use(address, self.password.text() or password)

    def _use(self, address: str, password: str) -> None:
        from dealerdesk.event.laptops.hub_sync import keep_password

        if password or address != self.desk.preferences.settings.hub:
            keep_password(self.desk.folder, password)
        self.address.setText(address)
        self.password.clear()
        self.desk.preferences.set_hub(address)
