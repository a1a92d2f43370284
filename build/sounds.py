"""Writes the table's two sounds into the resources: python build/sounds.py"""

import math
import struct
import wave
from collections.abc import Iterator

from environment import ROOT

FOLDER = ROOT / "resources" / "dealerdesk_resources" / "sounds"
RATE = 44_100
PEAK = 26_000
FADE_SECONDS = 0.008
"""A note that starts or stops at full strength clicks."""


def note(hertz: float, seconds: float, harmonics: tuple[float, ...], decay: float) -> Iterator[float]:
    for sample in range(round(seconds * RATE)):
        time = sample / RATE
        loudness = min(1, time / FADE_SECONDS, (seconds - time) / FADE_SECONDS) * math.exp(-decay * time)
        waves = (share * math.sin(math.tau * hertz * n * time) for n, share in enumerate(harmonics, 1))
        yield loudness * sum(waves)


def saved() -> list[float]:
    """Two soft notes that rise. It is heard every round, so it is the quieter sound."""
    bell = (0.5, 0.08)
    return [*note(880, 0.06, bell, 12), *note(1320, 0.12, bell, 22)]


def wrong() -> list[float]:
    """Two harsh notes that fall. The harmonics carry it, since a laptop's loudspeaker has no bass."""
    buzz = (0.45, 0.3, 0.3, 0.15, 0.15)
    return [*note(330, 0.14, buzz, 1), *[0] * (RATE // 30), *note(233, 0.2, buzz, 2)]


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for sound in (saved, wrong):
        with wave.open(str(FOLDER / f"{sound.__name__}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(b"".join(struct.pack("<h", round(PEAK * level)) for level in sound()))


if __name__ == "__main__":
    main()
