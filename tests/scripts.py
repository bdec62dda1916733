"""Short ways to make a pool and play it."""

from msgspec import convert

from ripples.actions import Choose, Drag, Lift, Press
from ripples.scenes.plan import Plan, Water
from ripples.scenes.pool.scene import Pool


def plan_of(**keys):
    """A plan from a scene file's keys, with those of [water] given beside the rest."""
    water = {key: keys.pop(key) for key in Water.__struct_fields__ if key in keys}
    return convert({"water": water, **keys}, Plan)


def run(scene, *script):
    """Follow a script of actions and numbers of steps. What happened is then in `scene.heard`."""
    scene.heard = []
    for item in script:
        scene.heard += scene.tick(steps=item) if isinstance(item, int) else scene.tick([item], 0)
    return scene


def play(*script, **keys):
    return run(Pool(plan_of(**keys)), *script)


def stroke(tool, start, *rest):
    return Choose(tool), Press(*start), *(Drag(*point) for point in rest), Lift()
