"""Errors that end a call or a file. Each message names the cause and the remedy."""


class IngestError(Exception):
    exit_code = 1


class UsageError(IngestError):
    """An option or argument is wrong."""

    exit_code = 2


class InputError(IngestError):
    """A file cannot be opened, or is beyond the limits."""

    exit_code = 3


class PasswordError(InputError):
    """A PDF is encrypted, and the password is missing or wrong."""


class MissingProgramError(IngestError):
    """The file cannot be read without a program that is not installed."""

    exit_code = 4


TESSERACT_REMEDY = (
    "install it with `apt install tesseract-ocr`, `dnf install tesseract` or `brew install tesseract`, "
    "or name the genre with --genre"
)
