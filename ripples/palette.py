"""Colours that both the picture and the controls use. All are safe for colour-blind eyes."""

Rgb = tuple[float, float, float]

INK: Rgb = (0.03, 0.13, 0.27)
GOLD: Rgb = (1.0, 0.83, 0.25)
RAMPS: dict[str, tuple[Rgb, ...]] = {
    "height": (
        (0.42, 0.74, 1.00), (0.10, 0.36, 0.74), (0.05, 0.07, 0.15), (0.76, 0.40, 0.06),
        (1.00, 0.86, 0.40),
    ),
    "intensity": (
        (0.02, 0.03, 0.13), (0.17, 0.19, 0.55), (0.62, 0.33, 0.55), (0.98, 0.62, 0.25),
        (1.00, 0.98, 0.72),
    ),
}  # fmt: skip
# Okabe and Ito's set. Probes take them in turn, and a probe's trace is in its colour.
PROBES: tuple[Rgb, ...] = (
    (0.94, 0.89, 0.26), (0.80, 0.47, 0.65), (0.34, 0.71, 0.91), (0.90, 0.62, 0.00),
    (0.00, 0.62, 0.45), (0.84, 0.37, 0.00),
)  # fmt: skip


def to_bytes(colour: Rgb) -> tuple[int, ...]:
    return tuple(round(255 * channel) for channel in colour)
