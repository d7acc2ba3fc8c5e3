"""`ingest genres`."""

from ingest.api import list_genres
from ingest.cli.common import new_app

app = new_app()


@app.command()
def genres() -> None:
    """List the supported genres: the id for --genre and --as, and the titles by which each is recognised."""
    listed = list_genres()
    width = max(len(genre.id) for genre in listed)
    for genre in listed:
        print(f"{genre.id:<{width}}  {', '.join(genre.titles)}")
