//! Writes lines of text into an image.

use std::collections::HashMap;

use ab_glyph::{Font, FontArc, FontRef, FontVec, PxScale, ScaleFont, VariableFont, point};
use image::{Pixel, Rgba, RgbaImage};

const BOLD_WEIGHT: f32 = 700.0;

#[derive(Clone, Copy)]
pub(super) struct Style {
    /// The height of a line, in pixels.
    pub size: f32,
    pub colour: [u8; 3],
    pub is_bold: bool,
}

pub(super) struct Pen {
    regular: FontArc,
    bold: FontArc,
    /// Read when a letter of another script first comes up.
    system: Option<fontdb::Database>,
    /// None for a letter that no font has.
    fallbacks: HashMap<char, Option<FontArc>>,
}

impl Pen {
    pub fn new() -> Self {
        let regular = FontRef::try_from_slice(damascene_fonts_inter::INTER_VARIABLE)
            .expect("the built-in typeface is sound");
        let mut bold = regular.clone();
        bold.set_variation(b"wght", BOLD_WEIGHT);
        Self {
            regular: FontArc::new(regular),
            bold: FontArc::new(bold),
            system: None,
            fallbacks: HashMap::new(),
        }
    }

    /// Whether a letter was drawn as an empty box.
    pub fn has_missed_letters(&self) -> bool {
        self.fallbacks.values().any(Option::is_none)
    }

    pub fn width(&mut self, text: &str, style: Style) -> f32 {
        let advance = |letter| {
            let font = self.font_for(letter, style);
            font.as_scaled(self.scale_of(&font, style))
                .h_advance(font.glyph_id(letter))
        };
        printed(text).map(advance).sum()
    }

    /// `text` in lines of at most `width`, broken between words where that can be.
    pub fn wrap(&mut self, text: &str, style: Style, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        let mut line = String::new();
        for letter in printed(text) {
            line.push(letter);
            if letter != ' ' && self.width(&line, style) > width {
                let last = line.len() - letter.len_utf8();
                let rest = line.split_off(line.rfind(' ').map_or(last, |space| space + 1));
                lines.push(std::mem::replace(&mut line, rest));
            }
        }
        lines.extend((!line.is_empty()).then_some(line));
        lines
    }

    pub fn write(
        &mut self,
        image: &mut RgbaImage,
        text: &str,
        style: Style,
        mut left: f32,
        top: f32,
    ) {
        let baseline = (top + self.regular.as_scaled(style.size).ascent()).round();
        let [red, green, blue] = style.colour;
        for letter in printed(text) {
            let font = self.font_for(letter, style);
            let scale = self.scale_of(&font, style);
            let id = font.glyph_id(letter);
            let glyph = id.with_scale_and_position(scale, point(left, baseline));
            left += font.as_scaled(scale).h_advance(id);
            let Some(outline) = font.outline_glyph(glyph) else {
                continue;
            };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, coverage| {
                let x = (corner.x as u32).saturating_add(x);
                let y = (corner.y as u32).saturating_add(y);
                if let Some(pixel) = image.get_pixel_mut_checked(x, y) {
                    pixel.blend(&Rgba([red, green, blue, (coverage * 255.0) as u8]));
                    pixel[3] = u8::MAX;
                }
            });
        }
    }

    /// Gives every font the em of our own.
    fn scale_of(&self, font: &FontArc, style: Style) -> PxScale {
        let line_in_ems =
            |font: &FontArc| font.height_unscaled() / font.units_per_em().unwrap_or(1000.0);
        (style.size * line_in_ems(font) / line_in_ems(&self.regular)).into()
    }

    fn font_for(&mut self, letter: char, style: Style) -> FontArc {
        let own = if style.is_bold {
            &self.bold
        } else {
            &self.regular
        };
        if has_letter(own, letter) {
            return own.clone();
        }
        if !self.fallbacks.contains_key(&letter) {
            let mut in_use = self.fallbacks.values().flatten();
            let known = in_use.find(|font| has_letter(*font, letter)).cloned();
            let system = self.system.get_or_insert_with(system_fonts);
            self.fallbacks
                .insert(letter, known.or_else(|| font_with(letter, system)));
        }
        self.fallbacks[&letter]
            .clone()
            .unwrap_or_else(|| own.clone())
    }
}

fn printed(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .map(|letter| if letter.is_control() { ' ' } else { letter })
}

fn has_letter(font: &impl Font, letter: char) -> bool {
    font.glyph_id(letter).0 != 0
}

fn system_fonts() -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    fonts
}

fn font_with(letter: char, fonts: &fontdb::Database) -> Option<FontArc> {
    let load = |data: &[u8], index| {
        let font = FontRef::try_from_slice_and_index(data, index).ok()?;
        if !has_letter(&font, letter) {
            return None;
        }
        FontVec::try_from_vec_and_index(data.to_vec(), index).ok()
    };
    let mut faces = fonts.faces();
    faces
        .find_map(|face| fonts.with_face_data(face.id, load)?)
        .map(FontArc::new)
}
