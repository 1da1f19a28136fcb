"""Writes built assets, and compares them with the files on disk."""

import struct
import wave
from pathlib import Path

from PIL import Image

from synth import RATE

Asset = Image.Image | str | list[int]


def write(path: Path, asset: Asset) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(asset, Image.Image):
        asset.save(path, optimize=True)
    elif isinstance(asset, str):
        path.write_text(asset, encoding="utf-8", newline="\n")
    else:
        with wave.open(str(path), "wb") as sound:
            sound.setnchannels(1)
            sound.setsampwidth(2)
            sound.setframerate(RATE)
            sound.writeframes(struct.pack(f"={len(asset)}h", *asset))


def same_image(path: Path, image: Image.Image) -> bool:
    """Compares pixels, because compressed bytes vary with the version of zlib."""
    with Image.open(path) as stored:
        return (stored.mode, stored.size, stored.tobytes()) == (image.mode, image.size, image.tobytes())


def same_sound(path: Path, samples: list[int]) -> bool:
    """Allows one step of difference, because maths libraries round differently."""
    with wave.open(str(path), "rb") as sound:
        if sound.getparams()[:4] != (1, 2, RATE, len(samples)):
            return False
        stored: tuple[int, ...] = struct.unpack(f"={len(samples)}h", sound.readframes(len(samples)))
    return all(abs(old - new) <= 1 for old, new in zip(stored, samples, strict=True))


def is_current(path: Path, asset: Asset) -> bool:
    """A missing or unreadable file counts as out of date."""
    try:
        if isinstance(asset, Image.Image):
            return same_image(path, asset)
        if isinstance(asset, str):
            return path.read_text(encoding="utf-8") == asset
        return same_sound(path, asset)
    except (OSError, EOFError, UnicodeDecodeError, wave.Error, struct.error):
        return False
