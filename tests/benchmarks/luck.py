"""How often random stones, or a pile of them on one spot, win each level."""

from ripples.scenes.rules.game import REACHES
from tests.players import LEVELS, OPENING, lucky_wins, spots_behind_ducks, winning_piles

GAMES = 100


def measure():
    for name, plan in LEVELS.items():
        label = f"Random stones win {name} (par {plan.game.par})"
        wins = lucky_wins(plan, GAMES)
        yield label, f"{wins} of {GAMES}", "" if name in OPENING else "under 5%", ""
        spots = spots_behind_ducks(plan, range(0, 360, 45))
        piles = f"{len(winning_piles(plan, spots))} of {len(spots) * len(REACHES)}"
        yield f"Piles of stones win {name}", piles, "" if name in OPENING else "none", ""
