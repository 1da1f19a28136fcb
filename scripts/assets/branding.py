"""Builds the title logo and the application's icons."""

from PIL import Image

from grids import SOURCE, palette, read, render


def logo() -> Image.Image:
    return render(read(SOURCE / "logo.txt", 176, 56)["logo"][0])


def icon(side: int) -> Image.Image:
    return render(read(SOURCE / "icon.txt", 32, 32)["icon"][0]).resize((side, side), Image.Resampling.NEAREST)


def maskable_icon() -> Image.Image:
    """A phone cuts its own shape out of this, and shows at least a circle of four fifths of its side."""
    side = 512
    inner = icon(288)
    margin = (side - inner.width) // 2
    picture = Image.new("RGBA", (side, side), tuple(palette()["v"].rgba))
    picture.alpha_composite(inner.convert("RGBA"), (margin, margin))
    return picture
