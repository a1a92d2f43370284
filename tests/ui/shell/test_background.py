from types import SimpleNamespace

import pytest

from dealerdesk.ui.shell import background


@pytest.mark.parametrize(
    ("since_last_key", "keeps_typing", "waited"),
    [(10, False, 0), (0.1, False, 0.4), (0, True, 2)],
)
def test_a_worker_waits_for_a_pause_in_the_typing_but_not_for_ever(
    monkeypatch, since_last_key, keeps_typing, waited
):
    now = [100.0]
    desk = SimpleNamespace(last_input_at=now[0] - since_last_key)

    def sleep(seconds):
        now[0] += seconds
        if keeps_typing:
            desk.last_input_at = now[0]

    monkeypatch.setattr(background, "time", SimpleNamespace(monotonic=lambda: now[0], sleep=sleep))
    background.gently(desk, lambda _share: None)(0.5)
    assert now[0] - 100 == pytest.approx(waited, abs=0.03)
