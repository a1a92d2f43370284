"""Plays rounds through the window with a tired volunteer's slips."""

import re
from collections import Counter


class ClumsyDealer:
    """A round is a list of pieces, such as dice. The game says how each is typed, and reads them back."""

    SLIPS = (
        "no enter",
        "enter twice",
        "early enter",
        "backspace",
        "surplus",
        "stray",
        "pause",
        "tab",
        "crash",
    )

    def __init__(self, launch, game, random):
        self.launch = launch
        self.game = game
        self.random = random
        self.open_window()
        game.set_up(self.user)
        self.slips = Counter()
        self.number = 0
        self.must_end = False
        self.pieces = []
        self.entered = 0
        """How many of the pieces he believes that he has entered."""

    def open_window(self):
        self.user = self.launch()
        # He reads what the widgets hold, and painting it would double the time of a long run.
        self.user.window.setUpdatesEnabled(False)
        self.user.go(self.game.tab)

    def slip(self, name, chance):
        happens = self.random.random() < chance
        self.slips.update([name] * happens)
        return happens

    def deal(self):
        """Returns what really happened."""
        self.pieces, truth = self.game.play(self.random)
        self.number += 1
        self.entered = 0
        self.must_end = False
        while self.entered < len(self.pieces):
            self.enter_piece()
            self.fumble()
        self.end_round()
        return truth

    def press(self, keys):
        self.user.press(keys)
        if self.user.banner.tone == "error":
            self.look()

    def enter_piece(self):
        keys = self.game.keys(self.pieces[self.entered])
        self.entered += 1
        if self.game.is_easily_forgotten(self.pieces, self.entered - 1) and self.slip("no enter", 0.1):
            self.enter_piece()
            return
        if keys.endswith(" Enter") and self.slip("no enter", 0.05):
            # Two numbers that run together are found out when the round stays unfinished.
            self.must_end = True
            keys = keys.removesuffix(" Enter") + " …" * self.game.numbers_need_a_pause
        self.press(keys)

    def fumble(self):
        complete = self.entered == len(self.pieces)
        if self.must_end:
            return
        if self.slip("backspace", 0.04):
            self.press("Back")
        elif complete and self.slip("surplus", 0.06):
            self.press(self.game.keys(self.game.extra(self.random)))
        elif not complete and self.slip("early enter", 0.02):
            self.press("Enter")
        elif not (complete or self.game.may_wait(self.pieces[: self.entered])):
            return
        elif not complete and self.slip("pause", 0.02):
            self.press("…")
        elif self.slip("tab", 0.01):
            self.user.go("history")
            self.user.go(self.game.tab)
            self.press("")
        elif self.slip("crash", 0.008):
            self.crash()

    def crash(self):
        if self.random.random() < 0.5:
            self.user.page.controller.save_draft()
        self.user.crash()
        self.open_window()
        if self.user.banner.tone == "error":
            self.look()
        elif self.entered < len(self.pieces):
            self.entered = 0

    def end_round(self):
        if self.must_end:
            self.press("…")
        if not self.slip("no enter", 0.4):
            self.press("Enter Enter" if self.slip("enter twice", 0.2) else "Enter")
        elif self.game.rounds_are_far_apart or self.random.random() < 0.7:
            self.press("…")
        else:
            return
        if self.slip("backspace", 0.05):
            self.press("Back")
        if self.slip("stray", 0.03):
            self.pieces, self.entered = [], 0
            self.number += 1
            self.press(self.game.keys(self.game.extra(self.random)) + " …")
            self.number -= 1

    def look(self):
        """He does what the red banner says, until the screen shows what is on the table."""
        user = self.user

        user.press(self.game.clearing_keys(user))
        named = re.search(r"Round (\d+) was already complete", user.banner.reason)
        if named and int(named[1]) < self.number:
            # He has begun the next round with no Enter, so he types the whole of it and presses Enter.
            user.press("Back " * len(user.sheet.surplus))
            user.press(" ".join(map(self.game.keys, self.pieces)) + " Enter")
            self.entered = len(self.pieces)
            self.must_end = True

            return
        user.press("Back " * len(user.sheet.surplus))
        shown = user.page.view.shown
        if shown.saved and not shown.closed and shown.saved.fact.number < self.number:
            user.press("Enter")
        dealing = user.page.controller.dealing
        # The strip of recent rounds shows him that this one is in, and that a stray key began another.
        is_logged = dealing.recent and dealing.recent[-1].fact.number == self.number
        wanted = [] if is_logged and not dealing.live.logged else self.pieces[: self.entered]

        for _try in range(100):
            user.press(self.game.clearing_keys(user))
            shown = self.game.on_screen(user)
            if shown == wanted[: len(shown)]:
                missing = wanted[len(shown) :]
                user.press(" ".join(map(self.game.keys, missing)))
                if not missing or user.banner.tone != "error":
                    return
            else:
                user.press("Back")
        raise AssertionError(f"The screen cannot be brought to {wanted}")
