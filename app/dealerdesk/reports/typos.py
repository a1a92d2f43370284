"""How likely it is that one count was entered for another. Only the order of the weights matters."""

from collections.abc import Mapping
from math import sqrt

from dealerdesk.event.chips.movements import counts_less
from dealerdesk.event.questions.proportion import counts_if_values

VALUE_FOR_COUNT = 100.0
WRONG_LINE = 40.0
DIGIT_SLIPPED = 6.0
WRONG_DIGIT = 0.5
STACK_MISSED = 1.0
UNLIKELY = 0.01
STACKS = (10, 20)
FEW_CHIPS = 3


def _one_digit_more(longer: str, shorter: str) -> bool:
    return any(longer[:at] + longer[at + 1 :] == shorter for at in range(len(longer)))


def _pile_weight(value: int, entered: int, real: int) -> float:
    typed = str(entered)
    meant = str(real)
    off_by = abs(entered - real)
    if real and entered == real * value:
        return VALUE_FOR_COUNT
    if _one_digit_more(typed, meant) or _one_digit_more(meant, typed) or sorted(typed) == sorted(meant):
        return DIGIT_SLIPPED
    if off_by <= FEW_CHIPS:
        # A larger pile is easier to miscount.
        return sqrt(real + 1) / 5 / off_by
    if off_by in STACKS and real >= off_by:
        return STACK_MISSED
    if not entered or (
        len(typed) == len(meant) and sum(a != b for a, b in zip(typed, meant, strict=True)) == 1
    ):
        return WRONG_DIGIT
    return UNLIKELY


def typo_weight(entered: Mapping[int, int], real: Mapping[int, int]) -> float:
    wrong = list(counts_less(entered, real))
    if len(wrong) == 1:
        return _pile_weight(wrong[0], entered.get(wrong[0], 0), real.get(wrong[0], 0))
    if counts_if_values(entered) == real:
        return VALUE_FOR_COUNT
    if sorted(filter(None, entered.values())) == sorted(filter(None, real.values())):
        return WRONG_LINE
    return UNLIKELY
