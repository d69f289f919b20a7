import re
import subprocess
import sys


def test_the_package_runs_as_a_module_and_gives_its_version():
    out = subprocess.check_output([sys.executable, "-m", "lastdoor", "--version"], text=True)
    assert re.fullmatch(r"lastdoor \d+\.\d+\.\d+\n", out)


def test_an_unknown_command_is_refused(lastdoor):
    ended = lastdoor("survive")
    assert ended.status == 2
    assert "survive" in ended.err
