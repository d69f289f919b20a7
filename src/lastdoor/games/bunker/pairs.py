"""Rebirth's doubtful pairs, in the order in which the table is asked about them."""

from collections.abc import Mapping
from itertools import permutations

from lastdoor.games.common.species import Prospect


def pairs_to_hear(group: Mapping[int, Prospect]) -> list[tuple[int, int]]:
    """Each is a woman and a man: those with the fewest doubts first, and then the youngest.

    A pair is left out unless it brings someone doubtful who has not been heard of yet, so that the
    table is not asked the same question once for every partner.
    """
    able = [who for who, one in group.items() if one.outlook != "impossible"]
    pairs = [
        (woman, man)
        for woman, man in permutations(able, 2)
        if group[woman].sex != "male" and group[man].sex != "female"
    ]
    doubtful = {who for who in able if group[who].outlook == "doubtful"}
    pairs.sort(key=lambda pair: (len(doubtful & {*pair}), [group[who].age or 0 for who in pair]))
    heard = []
    for pair in pairs:
        if doubtful & {*pair}:
            heard.append(pair)
            doubtful -= {*pair}
    return heard
