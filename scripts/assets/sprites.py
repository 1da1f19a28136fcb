"""Packs the sprites into one sheet, with an index from each name to its first cell."""

from math import ceil

from PIL import Image

import classic
import tower
from grids import CELL, CLEAR, SOURCE, Grid, SourceError, read, render, stack

COLUMNS = 16


def boxes() -> dict[str, list[Grid]]:
    """Chests are put together from the item icons, so that board and panel always show the same picture."""
    back, front = read(SOURCE / "chest.txt")["chest"]
    items = read(SOURCE / "sprites" / "items.txt")
    # An icon's top row is empty; dropping it lifts the item further out of the chest.
    return {f"box_{name}": [stack(back, [*icon[1:], CLEAR * CELL], front)] for name, (icon,) in items.items()}


def collect() -> dict[str, list[Grid]]:
    sprites = boxes()
    sources = {path: read(path) for path in sorted((SOURCE / "sprites").glob("*.txt"))}
    sources[SOURCE / "tower"] = tower.sprites()
    # Skins find a sprite by its cell, so new ones go last.
    sources[SOURCE / "classic"] = classic.sprites()
    for path, drawings in sources.items():
        if taken := sprites.keys() & drawings.keys():
            raise SourceError(f"{path}: the name {min(taken)} is already in use")
        sprites |= drawings
    return sprites


def sheet() -> tuple[Image.Image, str]:
    """The sheet and its index as RON."""
    cells: list[Grid] = []
    entries: list[str] = []
    for name, frames in collect().items():
        entries.append(f'    "{name}": {len(cells)},\n')
        cells += frames
    image = Image.new("RGBA", (COLUMNS * CELL, ceil(len(cells) / COLUMNS) * CELL))
    for index, cell in enumerate(cells):
        image.paste(render(cell), (index % COLUMNS * CELL, index // COLUMNS * CELL))
    return image, "{\n" + "".join(entries) + "}\n"
