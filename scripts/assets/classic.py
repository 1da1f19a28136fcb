"""Builds the sprites of classic towers: ward, gold, shops, signs, seals and traits."""

from grids import SOURCE, read
from tower import Sprites, on_floor


def sprites() -> Sprites:
    items = read(SOURCE / "classic" / "pickups.txt")
    return items | on_floor(items) | read(SOURCE / "classic" / "sprites.txt")
