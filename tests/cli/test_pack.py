import json

from lastdoor.packs.builtin import builtin_pack


def test_an_export_checks_as_the_built_in_cards_and_is_never_overwritten(lastdoor, tmp_path):
    file = tmp_path / "cards.xlsx"
    assert lastdoor("pack export bunker", file).status == 0
    expected = [
        {"deck": c.deck, "text": c.wording("en").text} for c in builtin_pack("bunker").cards
    ]
    assert json.loads(lastdoor("pack check --json", file).out) == {"cards": expected}
    file.write_text("An evening’s work", encoding="utf-8")
    assert lastdoor("pack export bunker", file).status == 2
    assert file.read_text(encoding="utf-8") == "An evening’s work"


def test_check_shows_the_decks_the_encoding_and_what_it_passed_over(lastdoor, tmp_path):
    file = tmp_path / "ours.csv"
    file.write_bytes("Наш набор\nХобби;Факты\n[b]Шахматы;Храпит\nДартс".encode("cp1251"))
    status, out, err = lastdoor("pack check", file)
    assert status == 0
    assert out.splitlines()[1].split() == ["hobby", "2", "[b]Шахматы"]
    assert "Windows-1251" in out
    assert "row 1: “Наш набор” is above the header" in err


def test_bad_input_exits_2_with_the_cause(lastdoor, tmp_path):
    file = tmp_path / "bad.csv"
    file.write_text("deck,text\nhoby,Darts\nhobby,")
    status, out, err = lastdoor("pack check --json", file)
    assert (status, out) == (2, "")
    assert "row 2, column A: There is no deck “hoby”" in err
    assert "row 3, column B: The card has no text." in err
    assert lastdoor("pack check", tmp_path / "missing.csv").status == 2
    assert lastdoor("pack check", tmp_path).status == 2
    assert lastdoor("pack export nukular").status == 2
