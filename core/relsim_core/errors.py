"""The errors that callers are meant to catch. Each message is fit to show to a user."""


class RelSimError(Exception):
    """Base of every error of ours."""


class InputError(RelSimError):
    """What the user typed or pointed to cannot be used. The command exits with 2."""


class SourceError(RelSimError):
    """A source of evidence failed. The command exits with 1."""


class DamageError(SourceError):
    """An index or a pack is not as it was written."""


class UnanswerableError(RelSimError):
    """The source works, but does not hold what this query asks for."""


class CancelledError(RelSimError):
    """The caller asked for the work to stop."""
