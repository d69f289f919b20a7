import msgspec
import pytest

from lastdoor.packs import Pack
from tests.games.bunker_online.camp import PACK, Camp


@pytest.fixture
def camp():
    """Seat 0 is about to speak, and every card is still hidden."""
    return Camp().reach("turn")


def hands(camp, deck):
    return [camp.cards(who, deck) for who in range(6)]


def fit(camp, **parts):
    shelter = msgspec.structs.replace(camp.public.shelter, **parts)
    camp.arrange(lambda state: setattr(state.table, "shelter", shelter))


def weights(camp):
    return {ballot.voter: (ballot.against, ballot.weight) for ballot in camp.public.tally.ballots}


def test_an_ability_is_used_once_and_gives_the_speaker_their_time_back(camp):
    camp.give(1, "ability", "carbon-paper")
    camp.elapse(10_000)
    camp.do(1, "ability")
    assert camp.public.twists.doubled == []
    camp.elapse(8000)
    assert camp.public.twists.doubled == [1]
    assert (camp.speaker, camp.match.wait.until) == (0, 68_000)
    assert not camp.offered(1, "ability")


def test_cancelling_spends_both_cards_and_changes_nothing(camp):
    camp.give(0, "ability", "broom-cupboard")
    camp.give(1, "ability", "wrong-form")
    assert not camp.offered(1, "ability")
    camp.do(0, "ability")
    camp.do(1, "cancel")
    assert (camp.public.places, camp.public.pending) == (3, None)
    assert [camp.card(who, "ability").used for who in (0, 1)] == [True, True]


def test_redraw_keeps_a_hidden_card_hidden(camp):
    before = camp.cards(0, "profession")
    camp.use(0, "creative-cv", card=camp.place(0, "profession"))
    assert camp.cards(0, "profession") != before
    assert camp.events("received")[0]["card"]["card"] is None


def test_redraw_for_everyone(camp):
    before = hands(camp, "profession")
    camp.use(0, "labour-exchange")
    assert not any(hand in before for hand in hands(camp, "profession"))


def test_swap(camp):
    mine, theirs, *_ = hands(camp, "backpack")
    camp.use(0, "identical-bags", card=camp.place(1, "backpack"))
    assert hands(camp, "backpack")[:2] == [theirs, mine]


def test_steal(camp):
    mine, theirs, *_ = hands(camp, "equipment")
    camp.use(0, "let-me-carry-that", card=camp.place(1, "equipment"))
    assert hands(camp, "equipment")[:2] == [mine + theirs, []]


def test_rotate_and_shuffle(camp):
    jobs, bags = hands(camp, "profession"), hands(camp, "backpack")
    camp.use(0, "job-rotation")
    camp.use(0, "lantern-goes-out")
    assert hands(camp, "profession") == jobs[-1:] + jobs[:-1]
    assert hands(camp, "backpack") != bags
    assert sorted(hands(camp, "backpack")) == sorted(bags)


def test_discard_gain_and_stow(camp):
    camp.use(0, "handbrake", card=camp.place(1, "equipment"))
    camp.use(0, "false-bottom")
    camp.show("equipment", 2)
    stowed = camp.card(2, "equipment").card
    camp.use(0, "common-good", card=camp.place(2, "equipment"))
    assert hands(camp, "equipment")[1:3] == [[], []]
    assert len(camp.cards(0, "backpack")) == 2
    assert camp.public.shelter.items[3].card == stowed


def test_forcing_a_reveal_is_no_due_reveal(camp):
    camp.use(0, "talks-in-their-sleep", card=camp.place(1, "phobia"))
    camp.use(0, "say-aah")
    assert camp.card(1, "phobia").up
    assert all(camp.card(who, "health").up for who in range(6))
    assert camp.events("revealed") == []


def test_a_peek_is_for_one_player_and_waits_in_their_view(camp):
    secret = camp.card(1, "facts")
    camp.use(0, "open-diary", card=camp.place(1, "facts"))
    assert [(seen.who, seen.card) for seen in camp.private(0).glimpses] == [(1, secret)]
    assert len(camp.events("peeked", seat=0)) == 1
    assert secret.card not in str(camp.events(seat=2))


def test_cure(camp):
    camp.give(1, "health", "arthritis", up=True, level=3)
    camp.use(0, "last-ampoule", card=camp.place(1, "health"))
    camp.use(0, "worse-things", card=camp.place(1, "phobia"))
    assert camp.cards(1, "health") == camp.cards(1, "phobia") == [None]


@pytest.mark.parametrize(
    ("ability", "before", "after"),
    [("mustard-plaster", 3, 1), ("mustard-plaster", 1, None), ("draughty-tent", 2, 3)],
)
def test_easing_and_worsening(camp, ability, before, after):
    camp.give(1, "health", "arthritis", level=before)
    camp.use(0, ability, card=camp.place(1, "health"))
    health = camp.card(1, "health")
    assert (health.extra.level, health.card is None) == (after, after is None)


def test_places_stay_between_one_and_the_size_of_the_camp(camp):
    for _ in range(2):
        camp.use(0, "load-bearing-poster")
    camp.give(0, "ability", "load-bearing-poster")
    assert (camp.public.places, camp.offered(0, "ability")) == (1, None)
    for _ in range(5):
        camp.use(0, "broom-cupboard")
    assert (camp.public.places, camp.phase) == (6, "closing")


def test_changing_the_catastrophe_and_the_bunker(camp):
    before = camp.public
    camp.use(0, "correction")
    camp.use(0, "map-upside-down")
    assert camp.public.catastrophe != before.catastrophe
    assert camp.public.shelter.location != before.shelter.location


def test_supplying_and_mending_the_bunker(camp):
    fit(camp, food=3, defect="defect.leak")
    camp.use(0, "overturned-lorry")
    camp.use(0, "firm-kick")
    assert (camp.public.shelter.food, camp.public.shelter.defect) == (15, None)


def test_a_returned_player_plays_on_and_does_not_reopen_the_vote(camp):
    camp.expel_last()
    camp.use(0, "search-party", who=5)
    assert (camp.public.round, camp.speaker, len(camp.inside)) == (2, 5, 6)


def test_protection_lasts_one_vote(camp):
    camp.use(0, "note-from-mother", who=1)
    assert 1 not in camp.reach("ballot").offered(0, "vote").options("who")
    camp.expel_last()
    assert 1 in camp.reach("ballot").offered(0, "vote").options("who")


def test_doubling_and_voiding_ballots(camp):
    camp.use(0, "carbon-paper")
    camp.use(1, "invisible-ink", who=2)
    camp.use(3, "whispering-campaign", who=5)
    camp.reach("ballot")
    for voter, against in {0: 4, 1: 5, 2: 4, 4: 0, 5: 0}.items():
        camp.do(voter, "vote", who=against)
    assert weights(camp) == {0: (4, 2), 1: (5, 2), 2: (4, 0), 4: (0, 1), 5: (0, 1)}


def test_banning_forcing_and_redirecting_ballots(camp):
    camp.use(0, "photographs", who=1)
    camp.use(0, "sign-here", who=2)
    camp.use(3, "swapped-name-tags", who=4)
    camp.reach("ballot")
    assert camp.offered(1, "vote").options("who") == [2, 3, 4, 5]
    assert camp.offered(2, "vote").options("who") == [2]
    camp.do(5, "vote", who=3)
    camp.skip()
    assert weights(camp)[5] == (4, 1)


def test_a_gagged_leader_gets_no_defence(camp):
    camp.use(0, "toffee", who=1)
    camp.ballot({1: 4, 2: 2})
    camp.reach("farewell")
    assert (camp.told("defence"), camp.told("expelled")) == ([], [1])


def test_the_farewell_allows_abilities_but_no_vote_cards(camp):
    camp.expel_last()
    for who in (0, 5):
        camp.give(who, "ability", "carbon-paper")
        assert not camp.offered(who, "ability", "ability.carbon-paper")
    camp.use(5, "load-bearing-poster")
    assert (camp.phase, camp.public.places) == ("farewell", 2)


@pytest.mark.parametrize(
    ("skill", "aim", "shows"),
    [
        ("cure", "health", lambda camp: camp.cards(1, "health") == [None]),
        ("calm", "phobia", lambda camp: camp.cards(1, "phobia") == [None]),
        ("expose", "facts", lambda camp: camp.card(1, "facts").up),
        ("peek", "facts", lambda camp: camp.private(0).glimpses),
        ("retrain", "profession", lambda camp: camp.told("received") == [1]),
        ("steal", "backpack", lambda camp: len(camp.cards(0, "backpack")) == 2),
        ("supply", None, lambda camp: camp.public.shelter.food == 6),
        ("stock", None, lambda camp: len(camp.public.shelter.items) == 4),
        ("mend", None, lambda camp: camp.public.shelter.defect is None),
        ("protect", "who", lambda camp: camp.public.twists.protected == [1]),
        ("sway", None, lambda camp: camp.public.twists.doubled == [0]),
        ("gag", "who", lambda camp: camp.public.characters[1].silenced),
    ],
)
def test_each_ability_of_a_profession(camp, skill, aim, shows):
    job = next(card.id for card in PACK.deck("profession") if card.ability == skill)
    camp.give(0, "profession", job.removeprefix("profession."))
    camp.give(1, "health", "arthritis", level=2)
    fit(camp, food=0, defect="defect.leak")
    assert not camp.offered(0, "ability", job), "it must be revealed first"
    camp.do(0, "reveal", deck="profession")
    answers = {None: {}, "who": {"who": 1}}.get(aim)
    camp.do(0, "ability", job, **({"card": camp.place(1, aim)} if answers is None else answers))
    assert not shows(camp)
    camp.skip()
    assert shows(camp)
    assert not camp.offered(0, "ability", job)


def test_the_used_mark_travels_with_the_profession(camp):
    camp.give(0, "profession", "prison-dentist", up=True)
    camp.do(0, "ability", "profession.prison-dentist", who=2)
    camp.skip()
    camp.use(1, "borrowed-uniform", card=camp.place(0, "profession"))
    assert camp.card(1, "profession").used
    assert not camp.offered(1, "ability")


def test_a_profession_that_names_no_ability_gets_the_default():
    pack = Pack(msgspec.structs.replace(card, ability=None) for card in PACK.cards)
    camp = Camp(pack=pack).reach("turn", 1)
    assert camp.public.characters[0].skills == ["peek"]
    assert camp.offered(0, "ability", camp.card(0, "profession").card)
