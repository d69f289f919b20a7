"""The page can word all that the reader says."""

import json
import re
from pathlib import Path
from typing import get_args

from lastdoor.packs import Tag
from lastdoor.packs.builtin import builtin_decks
from lastdoor.packs.sheets import names
from lastdoor.packs.sheets.problems import CAUSES


def messages(language):
    files = (Path(__file__).parents[2] / "web/src").rglob(f"locales/{language}.json")
    return [pair for file in files for pair in json.loads(file.read_text(encoding="utf-8")).items()]


ENGLISH = dict(messages("en"))


def parameters(message):
    return set(re.findall(r"\{(\w+)[,:}]", message))


def test_every_problem_is_worded_with_the_same_details():
    for code, cause in CAUSES.items():
        assert parameters(ENGLISH[f"packs.problem.{code}"]) == parameters(cause), code


def test_every_deck_has_a_name():
    assert [deck for deck in builtin_decks() if f"common.deck.{deck}" not in ENGLISH] == []


def test_what_any_screen_calls_a_deck_or_a_tag_may_be_typed_in_a_spreadsheet():
    """If this fails, add the word to names.toml."""
    for key, word in messages("*"):
        kind, _, name = key.rpartition(".")
        if kind == "common.deck" and name in builtin_decks():
            assert names.deck(word) == name, word
        if kind == "common.tag" and name in get_args(Tag):
            assert names.words("tags").get(names.plain(word)) == name, word
