from unittest.mock import Mock

import pytest

from scripts.steps import SetupError, refresh


def test_a_step_runs_again_only_when_its_inputs_change(tmp_path):
    make = Mock()
    for inputs in ("old", "old", "new", "new"):
        refresh(tmp_path / "stamp", inputs, make)
    assert make.call_count == 2


def test_what_was_left_half_made_is_not_taken_for_ready(tmp_path):
    make = Mock(side_effect=[None, SetupError("interrupted"), None])
    refresh(tmp_path / "stamp", "old", make)
    with pytest.raises(SetupError):
        refresh(tmp_path / "stamp", "new", make)
    refresh(tmp_path / "stamp", "old", make)
    assert make.call_count == 3
