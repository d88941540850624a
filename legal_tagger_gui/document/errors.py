"""Failures that the user is told about in a sentence, with no traceback."""


class UserError(Exception):
    """The message gives the cause in lower case. Whoever shows it puts the file's name first."""


class PasswordError(UserError):
    """The file needs a password, or another one."""


class UnprotectedExportError(UserError):
    """The export of a protected file would have no password, and the user has not agreed."""


def cause_of(error: Exception) -> str:
    """The system's own words, without the number and the path that an OSError adds."""
    return (getattr(error, "strerror", None) or str(error)).lower()
