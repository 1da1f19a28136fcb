"""Builds the title logo and the application icon."""

from PIL import Image

from grids import SOURCE, read, render


def logo() -> Image.Image:
    return render(read(SOURCE / "logo.txt", 176, 56)["logo"][0])


def icon() -> Image.Image:
    return render(read(SOURCE / "icon.txt", 32, 32)["icon"][0]).resize((128, 128), Image.Resampling.NEAREST)
