"""Which records a set of segments holds, which segments are spare, and what the next pack should hold."""

from collections import defaultdict
from collections.abc import Mapping

from dealerdesk_db.merging import lead_over
from dealerdesk_db.segment_files import SegmentHeader


class Coverage:
    """The records that some segments hold between them."""

    def __init__(self, segments: Mapping[str, SegmentHeader]) -> None:
        self._bits = defaultdict[str, int](int)
        """For each stream, a bit for each record, the first record's lowest."""
        self.spare: set[str] = set()
        """The segments that hold nothing which larger ones do not.

        Every laptop ranks segments alike, so none ever calls a record's highest-ranking holder spare,
        whichever files it happens to see. Two laptops therefore cannot delete each other's copy.
        """
        for name in sorted(segments, key=lambda name: (segments[name].size, name), reverse=True):
            if not self._add(segments[name]):
                self.spare.add(name)

    def _add(self, segment: SegmentHeader) -> bool:
        """Return whether it held anything new."""
        is_new = False
        for stream, (first, last) in segment.spans.items():
            bits = self._bits[stream] | ((1 << last) - (1 << (first - 1)))
            is_new = is_new or bits != self._bits[stream]
            self._bits[stream] = bits
        return is_new

    def lengths(self) -> dict[str, int]:
        """Return how far each stream runs before its first gap."""
        return {stream: (~bits & (bits + 1)).bit_length() - 1 for stream, bits in self._bits.items()}


def pack_start(segments: Mapping[str, SegmentHeader], ours: Mapping[str, int]) -> dict[str, int]:
    """Return the lengths that the next pack goes on from.

    An earlier pack stays while it is at least twice the size of all that came after it. Packs then halve
    in size from one to the next, so they are few, and a record is rewritten only a few times.
    """
    starts: list[tuple[int, dict[str, int]]] = [(sum(ours.values()), {})]
    for segment in segments.values():
        if segment.pack:
            since = sum(lead_over(ours, segment.lengths).values())
            if 0 < 2 * since <= segment.size:
                starts.append((since, segment.lengths))
    return min(starts, key=lambda start: start[0])[1]
