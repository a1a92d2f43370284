"""Failures that the user can act on. Each carries one translated sentence."""


class UserError(Exception):
    """A failure whose message is shown to the user as it is, never as a traceback."""


class InputError(UserError):
    """What was entered cannot be right."""


class Incomplete(InputError):
    """Nothing is wrong yet, but the round needs more before it can be settled."""
