"""Builds the things of a tower from templates, in each theme's stone and each colour's ramp and shape."""

from grids import CELL, CLEAR, SOURCE, Grid, read, stack
from terrain import THEMES

# Ramps run from dark to light. The templates are drawn in STONE and TINT.
STONE = "23456"
TINT = "vpPq"
STONES = {
    "crypt": "23456",
    "moss": "deg56",
    "forge": "am456",
    "frost": "hiu56",
    "abyss": "vpP56",
    "warehouse": "abnNs",
}
COLOURS = {
    "red": ("mrRf", "circle"),
    "green": ("egGl", "triangle"),
    "blue": ("iuUc", "square"),
    "yellow": ("nNyY", "cross"),
}

Sprites = dict[str, list[Grid]]


def recolour(grid: Grid, old: str, new: str) -> Grid:
    return [row.translate(str.maketrans(old, new)) for row in grid]


def lowered(grid: Grid, rows: int) -> Grid:
    """Moves a drawing down, or up if `rows` is negative."""
    return [grid[y - rows] if 0 <= y - rows < CELL else CLEAR * CELL for y in range(CELL)]


def fixtures(parts: Sprites, large: Grid, small: Grid) -> Sprites:
    """Plate, gate and door, stamped with one shape."""
    raised, held = parts["plate"]
    shut, half, opened = parts["gate"]
    return {
        "plate": [stack(raised, lowered(large, -1)), stack(held, recolour(large, "kpPq", "pqqW"))],
        "gate": [stack(shut, small), stack(half, lowered(small, 4)), stack(opened, recolour(small, "kpPq", ".ppp"))],
        "door": [stack(parts["door"][0], lowered(recolour(small, "kpPq", "vwww"), -2))],
    }


def on_floor(items: Sprites) -> Sprites:
    """Each item as it lies on the board, lifted over a shadow."""
    (shadow,) = read(SOURCE / "tower" / "templates.txt")["shadow"]
    return {f"box_{name}": [stack(shadow, lowered(icon, -1))] for name, (icon,) in items.items()}


def sprites() -> Sprites:
    parts = read(SOURCE / "tower" / "templates.txt")
    shapes = read(SOURCE / "tower" / "shapes.txt")
    items = read(SOURCE / "tower" / "pickups.txt")
    made: Sprites = {}
    for colour, (tint, shape) in COLOURS.items():
        icon, large, small, bow = shapes[shape]
        made[f"shape_{colour}"] = [recolour(icon, TINT, tint)]
        items[f"key_{colour}"] = [recolour(stack(lowered(bow, -2), parts["key"][0]), TINT, tint)]
        made[f"crate_on_plate_{colour}"] = [recolour(stack(parts["crate_on_plate"][0], small), TINT, tint)]
        for name, frames in fixtures(parts, large, small).items():
            for theme in THEMES:
                made[f"{theme}_{name}_{colour}"] = [recolour(f, STONE + TINT, STONES[theme] + tint) for f in frames]
    for name in ("stairs_up", "stairs_down", "stairs_level", "jammed"):
        made |= {f"{theme}_{name}": [recolour(parts[name][0], STONE, STONES[theme])] for theme in THEMES}
    return made | items | on_floor(items)
