"""`ingest review`."""

import logging
import secrets
import socket
import webbrowser
from contextlib import closing
from pathlib import Path
from threading import Thread
from typing import Any

import click

from ingest.cli import common
from ingest.cli.terminal import printable
from ingest.errors import IngestError, UsageError


@common.command()
@common.inputs("files", required=False, metavar="[FILE...]", help="PDFs, pictures, the output of --json, or datasets.")
@click.option("--save", type=common.PATH, metavar="DIR", help="Keep corrections and dropped files here.")
@click.option("--hide", is_flag=True, help="Hide keys and solutions until they are asked for.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="Default: any free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@common.reading_options("genre", "pages", "password", "jobs", "time_limit")
def review(files: list[str], save: Path | None, hide: bool, port: int, no_browser: bool, **reading: Any) -> None:
    """Open a local page that shows what was read, and lets you correct it.

    Without a file, drop one on the page or paste a screenshot. Corrections are saved as they are made.
    """
    from waitress import create_server

    from ingest.review.server import MAX_UPLOAD_MB, create_app
    from ingest.review.session import Session

    folder = (save or Path(click.get_app_dir("ingest"), "review")).absolute()
    with common.fatal_errors():
        options = common.options_of(**reading)
        listener, session = _listener(port), Session(folder, options)
    with common.fatal_errors(), closing(session):
        for path in map(Path, files):
            try:
                session.open(path)
            except IngestError as error:
                raise type(error)(f"{path}: {error}") from None
        token, port = secrets.token_urlsafe(24), listener.getsockname()[1]
        # It would warn whenever a request waits for a solve.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        server = create_server(
            create_app(session, token, port, hide), sockets=[listener], max_request_body_size=MAX_UPLOAD_MB * 2**20
        )
        address = f"http://127.0.0.1:{port}/{token}/"
        print(f"Open {address}\nCorrections are saved in {printable(str(folder))}. Ctrl+C ends the review.", flush=True)
        common.note_missing_tesseract()
        if not no_browser:
            # A text browser would keep the server from starting.
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.run()


def _listener(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise UsageError(f"port {port} cannot be used ({error.strerror}); leave --port out") from None
