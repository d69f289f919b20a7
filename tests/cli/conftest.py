from typing import NamedTuple

import pytest

from lastdoor.cli import main


class Ended(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def lastdoor(capsys):
    """Runs a command line in this process. Any exception but an exit fails the test."""

    def run(line, *more):
        with pytest.raises(SystemExit) as ending:
            main([*line.split(), *map(str, more)])
        return Ended(ending.value.code, *capsys.readouterr())

    return run
