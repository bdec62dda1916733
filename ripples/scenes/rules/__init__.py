"""The rules that a pool can be played by. Each is a sibling of the others."""

from ripples.scenes.pool.world import World
from ripples.scenes.rules.free_play import FreePlay
from ripples.scenes.rules.game import Game


def rules_for(world: World) -> FreePlay | Game:
    """Choose the rules by what the world's plan holds. A game is imported only if wanted."""
    if world.plan.is_match:
        from ripples.scenes.rules.polo import Polo

        return Polo(world)
    if not world.plan.is_level:
        return FreePlay(world)
    if world.plan.game.endless:
        from ripples.scenes.rules.storm import Storm

        return Storm(world)
    from ripples.scenes.rules.level import Level

    return Level(world)
