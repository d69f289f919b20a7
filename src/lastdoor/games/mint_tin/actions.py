"""The ten things that a 7 can buy."""

from lastdoor.engine import Context, Prompt, pick
from lastdoor.games.mint_tin import monster
from lastdoor.games.mint_tin.endings import end
from lastdoor.games.mint_tin.events import Acted, Action
from lastdoor.games.mint_tin.table import NEEDED_INSIDE, PAIR, Place, Table, rival

_LEAVES_MEEPS: dict[Action, Place] = {
    "stand": "standing",
    "help": "standing",
    "enter": "inside",
    "knock": "down",
    "toss": "standing",
    "scout": "recon",
    "rally": "recon",
    "trip": "recon_down",
    "haul": "inside",
}


def prompts(table: Table, seat: int) -> list[Prompt]:
    """A prompt for each action that is legal now. Those done to one meep ask which."""
    other = rival(seat)
    standing, inside = table.at(seat, "standing"), table.at(seat, "inside")
    pair_out = bool(table.at(seat, "recon", "recon_down"))
    on_one_meep: dict[Action, list[int]] = {
        "stand": [] if standing else table.at(seat, "down"),
        "help": table.at(seat, "down") if standing else [],
        "enter": standing if table.free_places else [],
        "knock": table.at(other, "standing") if standing else [],
        "toss": table.at(other, "inside") if inside else [],
        "rally": table.at(seat, "recon_down"),
        "trip": table.at(other, "recon") if standing else [],
    }
    plain: dict[Action, bool] = {
        "scout": len(inside) >= PAIR and not pair_out and not table.supplied,
        "haul": len(table.at(seat, "recon")) == PAIR and table.free_places >= PAIR,
        "seal": len(inside) >= NEEDED_INSIDE and table.supplied,
    }
    return [
        *(Prompt(action, [pick("meep", meeps)]) for action, meeps in on_one_meep.items() if meeps),
        *(Prompt(action) for action, legal in plain.items() if legal),
    ]


def take(table: Table, seat: int, action: Action, chosen: list[int], ctx: Context) -> None:
    if action == "scout":
        chosen = table.at(seat, "inside")[-PAIR:]
    elif action == "haul":
        chosen = table.at(seat, "recon")
    for meep in chosen:
        table.meeps[meep] = _LEAVES_MEEPS[action]
    ctx.announce(Acted(seat, action, chosen))
    if action == "haul":
        table.teams[seat].box_in = True
        monster.wake(table, ctx)
    elif action == "seal":
        table.winner = seat
        end(table, "sealed", ctx)
