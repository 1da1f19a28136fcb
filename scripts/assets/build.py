"""Rebuilds the sprite sheets, their index, the pictures and the sound effects in assets/."""

import argparse
import sys

import branding
import ending_picture
import map_picture
import sounds
import sprites
import terrain
from grids import ASSETS, SourceError
from outputs import Asset, is_current, write


def build() -> dict[str, Asset]:
    sheet, index = sprites.sheet()
    return {
        "sprites/terrain.png": terrain.strip(),
        "sprites/sprites.png": sheet,
        "sprites/sprites.ron": index,
        "sprites/logo.png": branding.logo(),
        "sprites/icon.png": branding.icon(128),
        "icons/app-192.png": branding.icon(192),
        "icons/app-512.png": branding.icon(512),
        "icons/maskable.png": branding.maskable_icon(),
        "sprites/map.png": map_picture.picture(),
        "sprites/ending.png": ending_picture.picture(),
        **{f"sounds/{name}.wav": samples for name, samples in sounds.effects().items()},
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 if any file is out of date")
    check = parser.parse_args().check
    try:
        assets = build()
    except SourceError as error:
        print(error, file=sys.stderr)
        return 1
    # Files that already match are left alone, so that another encoder causes no diff.
    stale = [name for name, asset in assets.items() if not is_current(ASSETS / name, asset)]
    for name in stale:
        if check:
            print(f"assets/{name} is out of date; run scripts/assets/build.py", file=sys.stderr)
        else:
            write(ASSETS / name, assets[name])
            print(f"wrote assets/{name}")
    return 1 if check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
