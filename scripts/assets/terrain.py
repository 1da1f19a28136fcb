"""Builds the terrain strip: for each theme 16 walls, 4 floors, 4 shaded floors, a trap and a goal."""

from PIL import Image

from grids import SOURCE, Grid, palette, read, render, stack

# The game finds a tile by its position, so this order is fixed.
THEMES = ("crypt", "moss", "forge", "frost", "abyss", "warehouse")
NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
SHADOW_ROWS = 2


def wall(theme: dict[str, list[Grid]], outlines: list[Grid], mask: int) -> Grid:
    """Only open sides get an edge, so that neighbouring walls merge. `mask` has a bit for each neighbouring wall."""
    # South goes last: its front face hides the lower ends of the side rims.
    open_sides = [index for index, side in enumerate((NORTH, EAST, WEST, SOUTH)) if not mask & side]
    edges = [theme["edges"][index] for index in open_sides]
    return stack(theme["top"][0], *edges, *(outlines[index] for index in open_sides))


def shaded(floor: Grid) -> Grid:
    """Steps down each colour's ramp instead of blending, to stay within the palette."""
    darker = str.maketrans({key: colour.shaded for key, colour in palette().items()})
    return [row.translate(darker) if y < SHADOW_ROWS else row for y, row in enumerate(floor)]


def strip() -> Image.Image:
    common = read(SOURCE / "terrain" / "common.txt")
    tiles: list[Grid] = []
    for name in THEMES:
        theme = read(SOURCE / "terrain" / f"{name}.txt")
        floors = theme["floors"]
        tiles += [wall(theme, common["outlines"], mask) for mask in range(16)]
        tiles += floors
        tiles += [shaded(floor) for floor in floors]
        tiles += [stack(floors[0], common[overlay][0]) for overlay in ("trap", "goal")]
    return render([row for tile in tiles for row in tile])
