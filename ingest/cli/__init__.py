"""The `ingest` command. Each module named in `_COMMANDS` has a Click command of its name."""

import atexit
import errno
import gc
import os
import signal
import sys
from importlib import import_module

import click

from ingest.errors import LIBRARY_REMEDY, MissingProgramError

_COMMANDS = ("genres", "verify", "dataset", "review")
_INTERRUPTED = 130


def main() -> None:
    # Each worker has a core of its own, so threads of their libraries would only fight.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # What is imported lives to the end, and searching it for garbage again and again takes a tenth of a second.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    # Leaving by an exception stops the workers on the way out.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            # Line by line, so that a failure to print shows here and not while Python exits.
            stream.reconfigure(errors="replace", line_buffering=True)
    arguments = sys.argv[1:]
    command = arguments.pop(0) if arguments and arguments[0] in _COMMANDS else None
    try:
        run = getattr(import_module(f"{__name__}.{command or 'solve'}"), command or "solve")
        # Click would expand wildcards in every argument on Windows, and end with 1 after Ctrl-C.
        name = f"ingest {command}" if command else "ingest"
        run(arguments, prog_name=name, standalone_mode=False, windows_expand_args=False)
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)
    except (KeyboardInterrupt, click.Abort):
        sys.exit(_INTERRUPTED)
    except ImportError as error:
        print(f"ingest: a library cannot be loaded ({error}); {LIBRARY_REMEDY}", file=sys.stderr)
        sys.exit(MissingProgramError.exit_code)
    except OSError as error:
        if error.filename or error.errno not in (errno.ENOSPC, errno.EDQUOT):
            raise
        give_up_printing(error)
        sys.exit(1)


def give_up_printing(error: OSError) -> None:
    """Whatever is printed from now on goes nowhere. A pipe whose reader has had enough is no fault."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if not isinstance(error, BrokenPipeError):
        print(f"ingest: the output cannot be written ({error.strerror}); send it elsewhere", file=sys.stderr)
