"""Reading a file in a process of its own, whose death is only a refusal.

A 5 KB workbook with one far-off cell makes calamine ask for a gigabyte, and abort if it gets none.
"""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import msgspec

import lastdoor
from lastdoor.errors import NotFound
from lastdoor.packs.sheets.problems import LARGEST_FILE, MEGABYTE, BadPack, Findings, Problem
from lastdoor.packs.sheets.reader import Reading, read

_SECONDS = 30
_MEMORY = 512 * MEGABYTE


class _Job(msgspec.Struct):
    data: bytes
    deck: str | None


def read_apart(data: bytes, deck: str | None = None) -> Reading:
    """Like `reader.read`. It blocks, so a server calls it on a thread."""
    if len(data) > LARGEST_FILE:
        Findings().stop("file_too_large", max=LARGEST_FILE // MEGABYTE)
    try:
        done = subprocess.run(
            [sys.executable, "-m", __name__],
            # So that the child runs this very package, and nothing from the folder we are in.
            cwd=Path(lastdoor.__file__).parents[1],
            input=msgspec.msgpack.encode(_Job(data, deck)),
            capture_output=True,
            timeout=_SECONDS,
            check=True,
        )
    except subprocess.TimeoutExpired:
        Findings().stop("too_heavy")
    except subprocess.CalledProcessError as error:
        Findings().stop("too_heavy" if b"memory" in error.stderr.lower() else "unreadable")
    outcome: Reading | list[Problem] = msgspec.json.decode(
        done.stdout, type=Reading | list[Problem]
    )
    if isinstance(outcome, list):
        raise BadPack(outcome)
    return outcome


def read_file(file: Path, deck: str | None = None) -> Reading:
    try:
        with file.open("rb") as opened:
            return read_apart(opened.read(LARGEST_FILE + 1), deck)
    except OSError as error:
        raise NotFound("no_file", f"{file} cannot be read: {error.strerror}.") from None
    except BadPack as refusal:
        raise BadPack(refusal.problems, str(file)) from None


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        # Not every system allows it; the time limit holds everywhere.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))


def _work() -> None:
    _limit_memory()
    job = msgspec.msgpack.decode(sys.stdin.buffer.read(), type=_Job)
    try:
        outcome: Reading | list[Problem] = read(job.data, job.deck)
    except BadPack as refusal:
        outcome = refusal.problems
    sys.stdout.buffer.write(msgspec.json.encode(outcome))


if __name__ == "__main__":
    _work()
