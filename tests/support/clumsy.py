"""Plays rounds with a tired volunteer's slips, on the bare table or through the window."""

from collections import Counter

from dealerdesk.games.table.events import Sound
from dealerdesk.games.table.questions import alert_of
from dealerdesk.games.table.state import Entering, Fixing, Saved, Surplus
from support.table import Table, is_red, keys_of


class AtBareTable:
    """A pause of eight seconds or more is one event here."""

    def __init__(self, game):
        self.table = Table(game.tab)
        self.press = self.table.press
        self.logged = self.table.logged
        self._sounds = 0

    @property
    def sounds(self):
        self._sounds += self.table.effects.count(Sound.WRONG)
        self.table.effects.clear()
        return self._sounds

    @property
    def now(self):
        return self.table.now

    @property
    def is_red(self):
        return self.table.is_red

    def wait(self, seconds):
        self.press("…" if seconds >= 8 else "")

    def leave_tab(self):
        self.press("…")

    def crash(self):
        self.table.restart()
        self.press("…")


class AtWindow:
    def __init__(self, game, launch):
        self.launch = launch
        self.tab = game.tab
        self.open()

    def open(self):
        self.user = self.launch()
        # He reads what the widgets hold, and painting it would double the time of a long run.
        self.user.window.setUpdatesEnabled(False)
        self.user.go(self.tab)

    @property
    def now(self):
        return self.user.now

    @property
    def is_red(self):
        red = self.user.banner.tone == "error"
        assert red == is_red(self.now), self.user.banner
        return red

    @property
    def sounds(self):
        return self.user.sounds.count(Sound.WRONG)

    def press(self, keys):
        self.user.press(keys)

    def wait(self, seconds):
        self.user.wait(seconds)

    def logged(self):
        return self.user.logged()

    def leave_tab(self):
        self.user.go("history")
        self.user.go(self.tab)

    def crash(self):
        self.user.page.controller.save_draft()
        self.user.crash()
        self.open()


class ClumsyDealer:
    """He types without looking. He looks when the table sounds, and for the payout after his last key.

    A round is a list of pieces, such as dice, each of which is its own keys. A slip that would spell another
    whole round is left out, since no program could know: the game works that out from its rules.
    """

    SLIPS = frozenset(
        {"no enter", "enter twice", "early enter", "backspace", "surplus", "stray", "doubled", "opened"}
        | {"pause", "tab", "crash", "not closed"}
    )

    def __init__(self, table, game, random, *, honest=False):
        self.table = table
        self.game = game
        self.random = random
        self.honest = honest
        """He is only slow."""
        self.slips = Counter()
        self.played = []
        """The pieces of each round, the one being dealt included."""
        self.entered = 0
        """How many of its pieces he believes that he has entered."""
        self.voided = 0
        self.has_slipped = False
        self.looks = 0
        self.truths = []
        table.press(game.SET_UP)
        self.set_up_rounds = table.now.last.number if table.now.last else 0

    def happens(self, name, chance):
        happens = self.random.random() < chance
        self.slips.update([name] * happens)
        return happens

    def slips_now(self, name, chance, spelt=None):
        """One slip a round, so that two cannot cancel out."""
        if self.honest or self.has_slipped or self.random.random() >= chance:
            return False
        if spelt is not None and self.game.could_be_a_round(spelt):
            return False
        self.has_slipped = True
        self.slips[name] += 1
        return True

    def press(self, keys):
        """Returns whether he has looked, and so put right what he was typing."""
        for key in keys_of(keys):
            sounds = self.table.sounds
            self.table.press(key)
            if self.table.is_red or self.table.sounds > sounds:
                self.look()
                return True
            if self.happens("pause", 0.02):
                self.table.wait(self.random.randint(1, 120))
            elif self.happens("tab", 0.003):
                self.table.leave_tab()
            elif self.happens("crash", 0.002):
                self.table.crash()
        return False

    def deal(self):
        pieces, truth = self.game.play(self.random)
        self.played.append(pieces)
        self.truths.append(truth)
        self.entered = 0
        self.has_slipped = False
        self.before_round(pieces)
        while self.entered < len(pieces):
            self.enter_piece(pieces)
        if not self.payout_shows():
            self.look()
        self.after_round()

    def log(self):
        """Returns the rounds that stand, in the form of `truths`."""
        logged = self.table.logged()[self.set_up_rounds :]
        return [self.game.as_logged(each) for each in logged if each.result]

    def before_round(self, pieces):
        stray = self.game.extra(self.random)
        if self.slips_now("stray", 0.03, [stray, *pieces]):
            self.press(stray)
        elif self.slips_now("backspace", 0.03):
            self.press("Back")
        elif not self.game.spells_a_line(pieces) and self.slips_now("opened", 0.05):
            self.press(self.random.choice(["+", "F1", "F2", "F6", *self.game.OPENERS]))

    def enter_piece(self, pieces):
        at = self.entered
        keys = pieces[at]
        self.entered += 1
        doubled = self.game.doubled(self.random, keys)
        if doubled and self.slips_now("doubled", 0.02, [*pieces[:at], *doubled, *pieces[at + 1 :]]):
            keys = " ".join(doubled)
        elif self.game.is_easily_forgotten(keys) and self.slips_now("no enter", 0.04):
            keys = keys.removesuffix("Enter") if keys.endswith(" Enter") else ""
        if self.press(keys) or self.entered == len(pieces):
            return
        if self.slips_now("backspace", 0.02):
            self.press("Back")
        elif self.game.takes_early_enter(keys) and self.slips_now("early enter", 0.02):
            self.press("Enter")
        elif not self.game.spells_a_line(pieces[at + 1 :]) and self.slips_now("opened", 0.01):
            self.press(self.random.choice(["+", "F1"]))

    def after_round(self):
        if self.slips_now("surplus", 0.06):
            self.press(self.game.extra(self.random))
            if not self.payout_shows():
                self.look()
        must_close = self.honest and self.game.ends_only_with_enter(self.played[-1])
        if must_close or not self.happens("not closed", 0.4):
            self.press("Enter Enter" if self.happens("enter twice", 0.2) else "Enter")
        elif self.honest or self.random.random() < 0.7:
            self.table.wait(self.random.randint(8, 120))

    @property
    def standing(self):
        last = self.table.now.last
        return last.number - self.voided - self.set_up_rounds if last else 0

    def payout_shows(self):
        """Whether the screen says that a new round is saved, and asks nothing."""
        now = self.table.now
        alert = alert_of(now)
        is_asking = self.table.is_red or now.state.opened or (alert and alert.answers)
        return bool(now.payout) and not is_asking and self.standing == len(self.played)

    def look(self):
        """He compares the screen with the table, and uses its keys until the two agree."""
        assert not self.honest, (self.table.now.state, self.played[-2:])
        self.looks += 1
        for _step in range(200):
            keys = self.next_repair()
            if keys is None:
                return
            self.table.press(keys)
        raise AssertionError((self.table.now.state, self.played[-2:], self.entered))

    def last_round_is_wrong(self):
        last = self.table.now.last
        if self.standing == 0 or not last.result:
            return False
        return [self.game.as_logged(last)] != self.truths[self.standing - 1 : self.standing]

    def next_repair(self):
        now = self.table.now
        phase = now.phase
        pieces = self.played[-1]
        if now.state.opened:
            return "Esc"
        if isinstance(phase, Surplus):
            return "Back"
        if isinstance(phase, Fixing):
            return "Esc"
        on_screen = self.game.pieces_of(now.round) if isinstance(phase, Entering) else []
        if self.last_round_is_wrong():
            return "Back" if on_screen else self.put_last_round_right()
        if self.standing == len(self.played):
            self.entered = len(pieces)
            return "Back" if on_screen else "Esc" if self.table.is_red else None
        wanted = pieces[: self.entered]
        if on_screen != wanted[: len(on_screen)]:
            return "Back"
        if isinstance(phase, Saved):
            return "Enter"
        if on_screen != wanted:
            return wanted[len(on_screen)]
        return "Esc" if self.table.is_red else None

    def choose(self, *texts):
        """Chooses whichever of these the open menu offers, if any."""
        for text in texts:
            lines = self.table.now.state.opened.lines if self.table.now.state.opened else ()
            for line in [line for line in lines if line.label.startswith(text)][:1]:
                self.table.press(line.keys[0])

    def put_last_round_right(self):
        """Only the last round can be wrong. He types it again, or else voids it and enters it afresh."""
        assert self.standing >= len(self.played) - 1
        pieces = " ".join(self.played[self.standing - 1]) if self.standing <= len(self.played) else ""
        if pieces and self.game.RETYPES:
            return f"F2 {pieces} Enter"
        self.table.press("F6")
        self.choose("It is about Round", "Void the round", "Void the round")
        self.voided += 1
        return pieces
