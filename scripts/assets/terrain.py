"""Builds the terrain strip: a run of tiles for each theme, in the order that src/art/tiles.rs expects."""

from PIL import Image

from grids import CELL, CLEAR, SOURCE, Grid, SourceError, palette, read, render, stack

# The game finds a tile by its position, so this order is fixed.
THEMES = ("crypt", "moss", "forge", "frost", "abyss", "warehouse")
NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
SHADOW_ROWS = 3
SHADOW_COLUMNS = 2
# The strip becomes a texture array, and this is as many layers as every GPU allows.
MOST_TILES = 256
# The colours that a theme's lamp changes, then what they become in dim and in bright light.
LIGHT = {
    "crypt": ("12345", "abb4N", "abnnN"),
    "moss": ("kd234", "de234", "debnN"),
    "forge": ("kabm5", "kbbrN", "abnro"),
    "frost": ("1hiu", "hiiu", "hiuU"),
    "abyss": ("kvp", "kpp", "vpP"),
    "warehouse": ("amr", "bmr", "brN"),
}


def wall(theme: dict[str, list[Grid]], outlines: list[Grid], mask: int) -> Grid:
    """Only open sides get an edge, so that neighbouring walls merge. `mask` has a bit for each neighbouring wall."""
    # South goes last: its front face hides the lower ends of the side rims.
    open_sides = [index for index, side in enumerate((NORTH, EAST, WEST, SOUTH)) if not mask & side]
    edges = [theme["edges"][index] for index in open_sides]
    return stack(theme["top"][0], *edges, *(outlines[index] for index in open_sides))


def shaded(floor: Grid, rows: int, columns: int) -> Grid:
    """Steps down each colour's ramp instead of blending, to stay within the palette."""
    darker = str.maketrans({key: colour.shaded for key, colour in palette().items()})
    widths = [CELL if y < rows else columns for y in range(CELL)]
    return [row[:width].translate(darker) + row[width:] for row, width in zip(floor, widths, strict=True)]


def lit(tile: Grid, light: Grid, name: str) -> Grid:
    """The part of a tile that the light reaches, as a layer."""
    unlit, dim, bright = LIGHT[name]
    ramps = {"y": str.maketrans(unlit, dim), "Y": str.maketrans(unlit, bright)}
    return [
        "".join(key.translate(ramps[ray]) if ray in ramps else CLEAR for key, ray in zip(row, rays, strict=True))
        for row, rays in zip(tile, light, strict=True)
    ]


def tiles_of(name: str, common: dict[str, list[Grid]]) -> list[Grid]:
    theme = read(SOURCE / "terrain" / f"{name}.txt")
    walls = [wall(theme, common["outlines"], mask) for mask in range(16)]
    plain = theme["floors"][0]
    under = shaded(plain, SHADOW_ROWS, 0)
    lamp, *hangings = theme["ornaments"]

    def adorned(mask: int) -> list[Grid]:
        glow = lit(walls[mask], common["halo"][0], name)
        return [stack(walls[mask], glow, lamp), *(stack(walls[mask], hanging) for hanging in hangings)]

    return [
        *walls,
        *adorned(EAST | WEST),
        # There is no room for all four on a thick wall.
        *adorned(NORTH | EAST | WEST)[:2],
        *theme["floors"],
        *(stack(plain, decal) for decal in theme["decals"]),
        under,
        shaded(plain, 0, SHADOW_COLUMNS),
        shaded(plain, SHADOW_ROWS, SHADOW_COLUMNS),
        *(stack(under, lit(plain, light, name)) for light in common["pool"]),
        *(stack(plain, common[overlay][0]) for overlay in ("trap", "goal")),
        *theme["backdrops"],
    ]


def strip() -> Image.Image:
    common = read(SOURCE / "terrain" / "common.txt")
    tiles = [tile for name in THEMES for tile in tiles_of(name, common)]
    if len(tiles) > MOST_TILES:
        raise SourceError(f"{SOURCE / 'terrain'}: {len(tiles)} tiles, but at most {MOST_TILES} fit")
    return render([row for tile in tiles for row in tile])
