"""Drives a game's table with no window and no data file."""

from dataclasses import replace
from importlib import import_module

from dealerdesk.core.errors import Incomplete
from dealerdesk.event.rounds.dealing import Dealing
from dealerdesk.games.interface.table_log import BetweenRounds, PlayedRound
from dealerdesk.games.table.events import Pause, Say, SetSwitch
from dealerdesk.games.table.keyboard import is_stray
from dealerdesk.games.table.moment import Moment
from dealerdesk.games.table.questions import alert_of
from dealerdesk.games.table.state import Prompt, TableMenu, Unsaved
from support.rounds import rules_of, terms_of

NAMED = {"Enter", "Back", "Esc", "Space", *(f"F{number}" for number in range(1, 13))}


def moment_of(game):
    controls = vars(import_module(f"dealerdesk.games.{game}.controls")).values()
    found = [each for each in controls if isinstance(each, type) and issubclass(each, Moment)]
    return next(each for each in found if not each.__abstractmethods__)


def keys_of(text):
    """Words are named keys, or … for a pause. Anything else is typed a character at a time."""
    return [key for word in text.split() for key in ([word] if word in NAMED else word.upper())]


def is_red(now):
    opened = now.state.opened
    alert = alert_of(now)
    problem = None if now.result or now.is_void else now.problem
    return bool(
        isinstance(now.phase, Unsaved)
        or (isinstance(opened, TableMenu) and is_stray(opened))
        or (isinstance(opened, Prompt) and opened.problem)
        or (alert and alert.wrong)
        or (problem and not isinstance(problem, Incomplete) and not opened and not alert)
    )


class MemoryBooks:
    """Keeps every version of every round in a list."""

    def __init__(self, moment, house):
        self._terms = terms_of(moment.GAME.key, house)
        self.rounds = {}
        self.order = []
        self.versions = []
        self.saves = []
        self.switches = {}
        self.colours = ()
        self.new_subject = "1"
        self.between_rounds = moment.BETWEEN_ROUNDS(self) if moment.BETWEEN_ROUNDS else BetweenRounds()

    def recent(self, count):
        return [self.rounds[subject] for subject in self.order[-count:]]

    def latest(self):
        return self.recent(20)

    def logged(self, subject):
        return self.rounds.get(subject)

    def terms(self, version=""):
        return self._terms

    def switch(self, name):
        return self.switches.get(name, False)

    def guest_name(self, badge):
        return badge or ""

    def public_name(self, badge):
        return badge

    def find_guest(self, typed):
        return None

    def guests_like(self, typed):
        return {}

    def best(self, count):
        return []

    def latest_facts(self, kind, count):
        return {}

    def write(self, fact, subject=""):
        return ""

    def catch_up(self):
        self.between_rounds.catch_up()

    def _played(self, save, number):
        play = save.round.play
        _game, rules, chips, version = self._terms
        result = None if save.void else play.settle(rules, chips)
        return PlayedRound(
            save.subject, number, "", 0, play, result, rules, chips, save.round.practice, "", version, ""
        )

    def save(self, save):
        self.saves.append(save)
        old = self.rounds.get(save.subject)
        number = old.number if old else len(self.order) + 1
        played = self.versions[int(save.restores)] if save.restores else self._played(save, number)
        self.rounds[save.subject] = replace(played, revision=str(len(self.versions)))
        self.versions.append(self.rounds[save.subject])
        if old:
            self.between_rounds.catch_up()
        else:
            self.order.append(save.subject)
            self.between_rounds.follow_new_round()
        self.new_subject = str(len(self.order) + 1)


class Table:
    """It has the same `press`, `now` and `logged` as a `User` at the window."""

    def __init__(self, game, rules="nanjing"):
        self.moment = moment_of(game)
        self.books = MemoryBooks(self.moment, rules_of(rules))
        self.effects = []
        self.dealing = Dealing(self.moment, self.books, self._perform)

    def _perform(self, effect):
        self.effects.append(effect)
        if isinstance(effect, SetSwitch):
            self.books.switches[effect.name] = effect.on

    @property
    def now(self):
        return self.dealing.now

    @property
    def opened(self):
        return self.now.state.opened

    @property
    def alert(self):
        return alert_of(self.now)

    @property
    def is_red(self):
        return is_red(self.now)

    @property
    def said(self):
        """Every phrase that the caller was given, oldest first."""
        return [effect.phrase for effect in self.effects if isinstance(effect, Say)]

    def press(self, keys):
        for key in keys_of(keys):
            if key == "…":
                self.dealing.send(Pause())
            else:
                self.dealing.press(key)
        return self

    def choose(self, text):
        """Presses the keys of the open menu's line that holds this text."""
        lines = [line for line in self.opened.lines if text in line.label]
        assert lines, [line.label for line in self.opened.lines]
        return self.press(lines[0].keys[0] + " Enter" * self.opened.needs_enter)

    def restart(self):
        draft = self.dealing.draft()
        self.dealing = Dealing(self.moment, self.books, self._perform)
        self.dealing.restore(draft)

    def logged(self):
        return list(self.books.rounds.values())

    def summaries(self):
        return [each.play.summary(each.result) if each.result else "void" for each in self.logged()]
