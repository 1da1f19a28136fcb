//! A sprite in another colour.

use image::RgbaImage;

use crate::level::Tint;

/// Pixels darker than this are outline and shadow, and stay as they are.
const DARKEST_TINTED: f32 = 0.14;

/// The colour that a pixel of middling brightness gets.
pub(crate) fn tint_colour(tint: Tint) -> [u8; 3] {
    match tint {
        Tint::Red => [0xd0, 0x3c, 0x44],
        Tint::Orange => [0xe8, 0x84, 0x30],
        Tint::Yellow => [0xe4, 0xc8, 0x40],
        Tint::Green => [0x48, 0xb0, 0x54],
        Tint::Blue => [0x44, 0x80, 0xe0],
        Tint::Violet => [0xa0, 0x58, 0xd8],
        Tint::White => [0xcc, 0xd4, 0xe0],
        Tint::Black => [0x4c, 0x48, 0x60],
    }
}

/// Keeps each pixel's brightness, and gives it the tint's hue.
pub(crate) fn apply_tint(picture: &mut RgbaImage, tint: Tint) {
    for pixel in picture.pixels_mut() {
        let brightness = f32::from(image::Pixel::to_luma(pixel)[0]) / 255.0;
        if brightness < DARKEST_TINTED {
            continue;
        }
        for (channel, middle) in pixel.0.iter_mut().zip(tint_colour(tint).map(f32::from)) {
            let shade = if brightness < 0.5 {
                middle * (0.3 + 1.4 * brightness)
            } else {
                middle + (255.0 - middle) * 1.4 * (brightness - 0.5)
            };
            *channel = shade as u8;
        }
    }
}
