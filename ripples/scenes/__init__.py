"""The rules: what an action does, and what happens in a step. No pixels, no clock."""
