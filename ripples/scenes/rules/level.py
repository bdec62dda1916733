"""A level of the duck game: bring every duck to a nest, in few stones."""

from ripples.events import Event, Happened
from ripples.hud import Outcome
from ripples.scenes.pool.world import World
from ripples.scenes.rules.game import Game

TITLES = {1: "Home at last", 2: "Well herded!", 3: "Perfect!"}  # by the stars
DROWNED = Outcome("Glug!", "A duckling went down the drain", 0, "a duckling went down the drain")
WOKEN = Outcome("Honk!", "The swan woke up", 0, "the swan woke up")


def stars_for(stones: int, par: int) -> int:
    return 3 if stones <= par else 2 if stones <= par + max(2, par // 2) else 1


class Level(Game):
    forgiving = True

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.home = 0  # ducks

    def status(self, title: str) -> str:
        plan = self.world.plan
        parts = [title, f"Stones {self.stones}", f"Par {plan.game.par or '?'}"]
        if len(plan.duck) > 1:
            parts.append(f"Home {self.home} of {len(plan.duck)}")
        return "    ".join(parts).strip()

    def judge(self, event: Event) -> Event:
        if event.what is Happened.DUCK_SANK:
            self.decide(DROWNED)
        elif event.what is Happened.SWAN_WOKE:
            self.decide(WOKEN)
        elif event.what is Happened.DUCK_HOME and self.verdict:  # too late to be cheered
            return event._replace(what=Happened.DUCK_BUMPED, text="")
        elif event.what is Happened.DUCK_HOME:
            self.home += 1
            if self.home == len(self.world.plan.duck):
                self.decide(self._win())
            return event._replace(size=self.home)
        return event

    def _win(self) -> Outcome:
        par = self.world.plan.game.par or self.stones
        stars, noun = stars_for(self.stones, par), "stone" if self.stones == 1 else "stones"
        detail = f"{self.stones} {noun}, par {par}"
        medal = self.stones < par
        title = "Under par!" if medal else TITLES[stars]
        return Outcome(title, detail, stars, f"won in {detail}", medal)
