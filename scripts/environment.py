"""Make or refresh `.venv` and the client's bundle. With nothing changed, this does nothing."""

import fcntl
import sys
import tempfile
import tomllib
import venv
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from scripts.client import NODE_WHEEL, Node, find_node, refresh_client, system_node
from scripts.steps import ROOT, Command, SetupError, fingerprint, refresh, run, say

VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"
_PROJECT = ROOT / "pyproject.toml"
_PINS = ROOT / "constraints.txt"


def prepare(*extras: str) -> None:
    with _PROJECT.open("rb") as project:
        # A second ./run waits for the first, rather than building over it.
        fcntl.flock(project, fcntl.LOCK_EX)
        builders = [*tomllib.load(project)["build-system"]["requires"], "editables"]
        # An environment cannot be moved, nor outlive the Python that made it.
        home = fingerprint([], ROOT, sys.version, Path(sys.base_prefix).resolve())
        pins = fingerprint([_PROJECT, _PINS])
        refresh(VENV / "made.stamp", home, _create)
        refresh(VENV / "builders.stamp", pins, lambda: _install("the build tools", *builders))
        refresh_client(provide_node)
        # The build tools are there already, and at their pinned versions.
        what = " and ".join(["Last Door", *(f"its {extra} tools" for extra in extras)])
        editable = [
            "--no-build-isolation",
            "--editable",
            f".[{','.join(extras)}]" if extras else ".",
        ]
        stamp = VENV / "-".join([*extras, "installed.stamp"])
        refresh(stamp, pins, lambda: _install(what, *editable))


def provide_node() -> Node:
    if not system_node():
        refresh(VENV / "node.stamp", fingerprint([_PINS]), lambda: _install("Node", NODE_WHEEL))
    return find_node(PYTHON)


def _install(what: str, *arguments: str) -> None:
    say(f"Installing {what}…")
    run([PYTHON, "-m", "pip", "install", "--constraint", _PINS.name, *arguments])


def _create() -> None:
    say("Making .venv…")
    venv.create(VENV, clear=True, symlinks=True)
    for bootstrap in (_pip_from_python, _pip_from_system, _pip_from_apt):
        try:
            bootstrap()
        except SetupError:
            continue
        return
    raise SetupError("This Python cannot install packages. Install python3-venv, and try again.")


def _pip_from_python() -> None:
    run([PYTHON, "-m", "ensurepip"])


def _pip_from_system() -> None:
    run([sys.executable, "-m", "pip", "--python", PYTHON, "install", "pip"])


def _pip_from_apt() -> None:
    """Debian and Ubuntu keep pip in a package of its own, which anyone may fetch and unpack."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "partial").mkdir()
        apt: Command = ["apt-get", f"-oDir::State::Lists={folder}", f"-oDir::Cache={folder}"]
        run([*apt, "update"])
        run([*apt, "download", "python3-pip-whl"], folder)
        run(["dpkg-deb", "--extract", *folder.glob("*.deb"), folder / "unpacked"])
        wheel = next(folder.rglob("pip-*.whl"))
        run([PYTHON, wheel / "pip", "install", "--no-index", wheel])


def main(work: Callable[[], int | None]) -> NoReturn:
    """Run a script, and let a failed step or an interruption end it without a traceback."""
    try:
        sys.exit(work())
    except SetupError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main(lambda: prepare(*sys.argv[1:]))
