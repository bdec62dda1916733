"""What became of each older format of scene file.

Format 2 has every key of format 1. In it a source is tuned to the damping and runs on past an edge
that it touches, and an open edge swallows more. Scenes that relied on the old ways keep them, as
the model "pool-1".
"""

from msgspec import structs

from ripples.scenes.plan import FORMAT, Plan


def upgraded(plan: Plan) -> Plan:
    """A plan that was read from a file of format 1, as one of the present format."""
    water, plan = plan.water, structs.replace(plan, format=FORMAT)
    is_open = water.edges == "open"
    recorded = plan.solution and (plan.source or is_open)
    hidden = is_open and any(s.misses(water.grid) and not s.wanders for s in plan.source)
    if water.model == "pool" and (recorded or hidden):
        return plan.with_water(model="pool-1")
    return plan


def as_format_1(plan: Plan) -> Plan:
    """The plan that `upgraded` was given, if it gave this one."""
    model = "pool" if plan.water.model == "pool-1" else plan.water.model
    return structs.replace(plan, format=1).with_water(model=model)
