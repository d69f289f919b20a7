from lastdoor.packs import Pack
from lastdoor.packs.mixing import mix
from tests.packs.files import cards_in

BUILT_IN = Pack(
    cards_in(
        "deck,text,id,adult\nhobby,Darts,hobby.darts\nhobby,Poker,hobby.poker,yes\nhealth,Gout"
    )
)


def dealt(*layers, family=False):
    packs = [(Pack(cards_in(f"deck,text,id,adult\n{rows}")), replace) for rows, replace in layers]
    return [card.wording("en").text for card in mix(BUILT_IN, packs, family).cards]


def test_a_pack_adds_to_the_built_in_cards():
    assert dealt(("hobby,Chess", False)) == ["Darts", "Poker", "Gout", "Chess"]


def test_a_pack_replaces_only_the_built_in_decks_that_it_covers():
    assert dealt(("hobby,Go", False), ("hobby,Chess", True)) == ["Gout", "Go", "Chess"]


def test_an_edited_or_repeated_card_is_not_doubled():
    edited = "hobby,Darts in the dark,hobby.darts\nhealth,Gout"
    assert dealt((edited, False)) == ["Poker", "Darts in the dark", "Gout"]


def test_a_deck_that_the_game_does_not_deal_is_left_out():
    assert dealt(("threat,Rats", True)) == ["Darts", "Poker", "Gout"]


def test_the_family_switch_leaves_out_adult_cards_whoever_wrote_them():
    assert dealt(("hobby,Gin,,yes\nhobby,Go", False), family=True) == ["Darts", "Gout", "Go"]
