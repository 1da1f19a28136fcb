"""Reads the palette and the text pixel grids in assets/source.

A grid file holds drawings. Each starts with a line `@ name`, followed by its rows, one character a pixel. Frames
stand side by side, separated by a space. Blank lines and lines that start with `#` are skipped.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image

ASSETS = Path(__file__).resolve().parents[2] / "assets"
SOURCE = ASSETS / "source"
CELL = 16
CLEAR = "."

Grid = list[str]


class SourceError(Exception):
    """A mistake in a source file, worded for whoever is editing it."""


class Colour(NamedTuple):
    rgba: bytes
    shaded: str


def content_lines(path: Path) -> list[tuple[int, list[str]]]:
    """The line number and words of each line that is neither blank nor a comment."""
    lines = enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    return [(number, line.split()) for number, line in lines if line.strip() and not line.startswith("#")]


@cache
def palette() -> dict[str, Colour]:
    path = SOURCE / "palette.txt"
    colours: dict[str, Colour] = {}
    for number, words in content_lines(path):
        try:
            key, digits, shaded = words
            rgba = bytes.fromhex(digits + "ff" if len(digits) == 6 else digits)
        except ValueError as error:
            raise SourceError(f"{path}:{number}: expected a character, a hex colour and a character") from error
        if len(key) != 1 or key in colours or len(rgba) != 4:
            raise SourceError(f"{path}:{number}: expected an unused character and 6 or 8 hex digits")
        colours[key] = Colour(rgba, shaded)
    if unknown := {colour.shaded for colour in colours.values()} - colours.keys():
        raise SourceError(f"{path}: shadow colour {min(unknown)!r} is not in the palette")
    return colours


def read(path: Path, width: int = CELL, height: int = CELL) -> dict[str, list[Grid]]:
    """The frames of each drawing in a file, in the file's order."""
    drawings: dict[str, list[list[str]]] = {}
    rows: list[list[str]] | None = None
    for number, words in content_lines(path):
        if words[0] == "@":
            if len(words) != 2 or words[1] in drawings:
                raise SourceError(f"{path}:{number}: expected `@` and an unused name")
            rows = drawings[words[1]] = []
        elif rows is None:
            raise SourceError(f"{path}:{number}: expected `@ name` before the first row")
        elif any(len(word) != width for word in words) or (rows and len(words) != len(rows[0])):
            raise SourceError(f"{path}:{number}: expected {width} pixels for each frame")
        elif unknown := set("".join(words)) - palette().keys():
            raise SourceError(f"{path}:{number}: {min(unknown)!r} is not in the palette")
        else:
            rows.append(words)
    for name, found in drawings.items():
        if len(found) != height:
            raise SourceError(f"{path}: {name} has {len(found)} rows, not {height}")
    return {name: [list(frame) for frame in zip(*found, strict=True)] for name, found in drawings.items()}


def stack(base: Grid, *layers: Grid) -> Grid:
    """Lays each layer over the ones before it."""
    for layer in layers:
        base = [
            "".join(under if over == CLEAR else over for under, over in zip(low, high, strict=True))
            for low, high in zip(base, layer, strict=True)
        ]
    return base


def render(grid: Grid) -> Image.Image:
    colours = palette()
    pixels = b"".join(colours[key].rgba for row in grid for key in row)
    return Image.frombytes("RGBA", (len(grid[0]), len(grid)), pixels)
