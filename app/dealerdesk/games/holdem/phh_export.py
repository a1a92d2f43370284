"""The logged full hands as one PHH file."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path

from dealerdesk.core.errors import InputError
from dealerdesk.core.files import replacing
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem.phh_writer import hand_text
from dealerdesk.games.holdem.seats import PlayedHand


def hands_as_phh(hands: Iterable[PlayedHand], table_names: Mapping[str, str]) -> Iterator[str]:
    """Those that stand and were followed from the blinds."""
    full_hands = (played for played in hands if played.stands and played.play.log)
    for number, played in enumerate(full_hands, 1):
        # In PHH a time with no zone is UTC.
        began = datetime.fromtimestamp(played.since // 1000, UTC)
        notes: dict[str, object] = {
            "hand": played.number,
            "time": began.time(),
            "day": began.day,
            "month": began.month,
            "year": began.year,
        }
        if played.place in table_names:
            notes["table"] = table_names[played.place]
        yield f"[{number}]\n{hand_text(played.play, played.rules, played.chips, notes)}\n"


def export_hands(hands: Iterable[PlayedHand], table_names: Mapping[str, str], path: Path) -> int:
    """Returns how many hands were written."""
    texts = list(hands_as_phh(hands, table_names))
    if not texts:
        raise InputError(_("No full hand has been saved yet."))
    with replacing(path) as scratch:
        scratch.write_text("".join(texts), encoding="utf-8")
    return len(texts)
