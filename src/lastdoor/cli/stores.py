"""Which store a command works on, and `lastdoor backup`."""

from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from lastdoor.errors import Malformed
from lastdoor.store import is_postgres
from lastdoor.store.sqlite_file import back_up

Db = Annotated[
    str | None,
    typer.Option(
        metavar="FILE",
        envvar="LASTDOOR_DB",
        help="Where rooms are kept: an SQLite file, or a postgresql:// address.",
        show_default="in your data folder",
    ),
]


def default_store() -> str:
    return str(platformdirs.user_data_path("lastdoor", appauthor=False) / "lastdoor.db")


def backup(
    copy: Annotated[Path, typer.Argument(metavar="COPY", help="The new file to write.")],
    db: Db = None,
) -> None:
    """Copy an SQLite store, even while its server runs. To restore, serve the copy."""
    store = db or default_store()
    if is_postgres(store):
        raise Malformed("bad_backup", "This copies SQLite stores. For PostgreSQL, use pg_dump.")
    back_up(Path(store), copy)
    typer.echo(f"Copied {store} to {copy}")
