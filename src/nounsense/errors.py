"""Every error that nounsense raises on purpose. Each message is one line that says what to do."""


class NounsenseError(Exception):
    """The base of all our errors."""


class InputError(NounsenseError, ValueError):
    """A phrase, file or option can't be used as it is."""


class ModelError(NounsenseError):
    """A model is missing, damaged, foreign, newer than this release, or not yet trained."""


class DataError(NounsenseError):
    """A public data set is absent or does not match its checksum."""


class MissingExtraError(NounsenseError, ImportError):
    """An optional feature's libraries are not installed."""
