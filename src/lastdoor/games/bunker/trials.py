"""The rules of a trial: which cards a group has, which of them help, and what failure costs."""

from lastdoor.engine import Context
from lastdoor.games.bunker.events import CatastropheMet, Died, GroupLost, ThreatMet
from lastdoor.games.bunker.records import Exhibit, Group, Trial
from lastdoor.games.bunker.table import Table
from lastdoor.packs import CardId


def members_of(table: Table, group: Group) -> list[int]:
    """The dead included."""
    return table.inside() if group == "bunker" else table.outside()


def open_trial(table: Table, group: Group | None, danger: CardId) -> Trial:
    """With the cards that its tags put forward. No group is all the survivors."""
    members = table.living(members_of(table, group) if group else table.in_play())
    trial = Trial(group or "survivors", danger, members, [])
    lay_out(table, trial)
    return trial


def lay_out(table: Table, trial: Trial) -> None:
    """Match the exhibits to the cards that the group has now. A vote on one that stays holds."""
    cards = at_hand(table, trial)
    trial.exhibits = [exhibit for exhibit in trial.exhibits if exhibit.card in cards]
    shown = {exhibit.card: exhibit for exhibit in trial.exhibits}
    for card, who in cards.items():
        helps = [tag for tag in table.pack[trial.danger].tags if tag in table.pack[card].tags]
        if card in shown:
            shown[card].who = who
        elif helps:
            trial.exhibits.append(Exhibit(card, who, helps[0], stands=True))


def at_hand(table: Table, trial: Trial) -> dict[CardId, int | None]:
    """Every card that the group in this trial can use, and who holds it."""
    groups: list[Group] = ["bunker", "expelled"] if trial.group == "survivors" else [trial.group]
    alive = [group for group in groups if table.living(members_of(table, group))]
    cards: dict[CardId, int | None] = {
        held.card: who
        for group in alive
        for who in members_of(table, group)
        for held in table.characters[who].cards
        if held.card and (who in trial.members or held.deck == "baggage")
    }
    return cards | {find.bunker: None for find in table.explored() if find.holder in alive}


def decide(table: Table, trial: Trial, ctx: Context) -> None:
    trial.overcome = trial.enough()
    cards = [exhibit.card for exhibit in trial.standing()]
    if trial.group == "survivors":
        ctx.announce(CatastropheMet(trial.overcome, trial.danger, cards))
        trial.dead = [] if trial.overcome else trial.members
    else:
        ctx.announce(ThreatMet(trial.group, trial.overcome, trial.danger, cards))
        if not trial.overcome:
            _draw_death(table, trial, trial.group, ctx)
    for who in trial.dead:
        table.characters[who].dead = True


def _draw_death(table: Table, trial: Trial, group: Group, ctx: Context) -> None:
    """One card for each member, and one for the Threat itself."""
    victim = ctx.chance.choice([*trial.members, None])
    if victim is None:
        trial.dead, trial.fatal = trial.members, True
        ctx.announce(GroupLost(group, trial.danger, trial.members))
    else:
        trial.dead = [victim]
        cards = table.characters[victim].cards
        baggage = [held.card for held in cards if held.card and held.deck == "baggage"]
        ctx.announce(Died(victim, trial.danger, baggage if len(trial.members) > 1 else []))
