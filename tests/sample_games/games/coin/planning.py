"""The least that the rules editor needs."""

from dealerdesk.games.interface.planning import Planning
from dealerdesk.games.interface.settings import Setting

PLANNING = Planning(settings=[Setting("stake", "Stake for a toss", "Every toss costs this.")])
