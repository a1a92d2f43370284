"""A round that is dealt from a shoe, with the cut card and the mishaps that it may have."""

from collections.abc import Mapping
from enum import Enum, StrEnum, auto
from typing import Annotated, ClassVar, NamedTuple, Self

from msgspec import Meta
from msgspec.structs import replace

from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Name
from dealerdesk.core.text import excerpt
from dealerdesk.games.interface.inputs import Input, out_of_place
from dealerdesk.games.interface.play import AnyPlay

MAX_MISHAPS = 50


class Effect(Enum):
    """What a mishap does to the round."""

    PLAY_ON = auto()
    DROP_CARD = auto()
    """The round stands without the card that was one too many."""
    VOID = auto()
    NEW_SHOE = auto()
    """The round is void, and the shoe is over."""


class Mishap(NamedTuple):
    """What happened and what the dealer is told, both untranslated."""

    what: str
    ruling: str
    effect: Effect

    def text(self) -> str:
        return f"{_(self.what)}: {_(self.ruling)}"


class Cut(StrEnum):
    """When the cut card came out."""

    BEFORE = "before"
    DURING = "during"


class CutCard(Input, frozen=True):
    """Notes that the cut card is out. Unless `when` is given, the round so far says when it came."""

    when: Cut | None = None


class NoteMishap(Input, frozen=True):
    """Notes one of the game's `MISHAPS`."""

    code: str


class ShoePlay(AnyPlay, frozen=True, kw_only=True):
    """The part of a round that is about the shoe and the deal."""

    MISHAPS: ClassVar[Mapping[str, Mishap]]

    cut: Cut | None = None
    mishaps: Annotated[tuple[Name, ...], Meta(max_length=MAX_MISHAPS)] = ()

    def __post_init__(self) -> None:
        for code in self.mishaps:
            if code not in self.MISHAPS:
                raise ValueError(_("There is no mishap named {name}.").format(name=excerpt(code)))

    @property
    def ends_shoe(self) -> bool:
        effects = (self.MISHAPS[code].effect for code in self.mishaps)
        return self.cut is not None or Effect.NEW_SHOE in effects

    def with_note(self, entered: Input, cut: Cut) -> Self:
        """Adds a mishap or the cut card. `cut` is when that came, if it has come just now."""
        match entered:
            case CutCard(when):
                return replace(self, cut=when or cut)
            case NoteMishap(code):
                return replace(self, mishaps=(*self.mishaps, code)[-MAX_MISHAPS:])
        raise out_of_place()

    def notes(self) -> list[Input]:
        """Returns the inputs that would note its mishaps and its cut card again."""
        return [*map(NoteMishap, self.mishaps), *([CutCard(self.cut)] if self.cut else [])]

    def mishap_texts(self) -> list[str]:
        return [self.MISHAPS[code].text() for code in self.mishaps]

    def last_ruling(self) -> str:
        return _(self.MISHAPS[self.mishaps[-1]].ruling) if self.mishaps else ""
