//! A picture that explains a level to someone without the game: its title, every floor with the
//! cost of each fight, and a key.

use image::{Rgba, RgbaImage, imageops};

use super::{
    key::{KeyEntry, key_entries},
    metrics::{BACKGROUND, TILE},
    names::{ENGLISH_GAME, floor_name, score_words, short_number},
    painter::Painter,
    pen::{Pen, Style},
};
use crate::{
    level::{Floor, Occupant},
    rules::{Cell, Dir, Fight, Passage},
    turn::Game,
    words::{Words, sentence_id},
};

const TEXT: [u8; 3] = [0xf0, 0xe9, 0xda];
const SOFT: [u8; 3] = [0xbd, 0xbc, 0xcf];
const GOLD: [u8; 3] = [0xf2, 0xb8, 0x4b];
const BLUE: [u8; 3] = [0x62, 0xbc, 0xe8];
const GREEN: [u8; 3] = [0x6b, 0xbf, 0x59];
const FATAL: [u8; 4] = [0x9c, 0x34, 0x3f, 0xff];

// In pixels, beside a cell of 48 or less. They grow with larger cells.
const MARGIN: u32 = 28;
const TITLE: u32 = 38;
const LINE: u32 = 19;
const KEY_COLUMN: u32 = 380;
const KEY_ICON: u32 = 2 * TILE;
const LEAST_WIDTH: u32 = 2 * KEY_COLUMN;

const MOST_KEY_ENTRIES: usize = 120;
/// In characters, of a text that came with the level.
const LONGEST_TEXT: usize = 200;

pub(crate) struct Poster<'a> {
    painter: &'a Painter<'a>,
    game: &'a Game,
    facing: Dir,
    words: Words,
    pen: Pen,
    /// How many times larger than the measures above.
    zoom: u32,
}

impl<'a> Poster<'a> {
    pub fn new(painter: &'a Painter<'a>, game: &'a Game, facing: Dir) -> Self {
        Self {
            painter,
            game,
            facing,
            words: Words::new("en", &[ENGLISH_GAME]),
            pen: Pen::new(),
            zoom: (painter.side / (3 * TILE)).max(1),
        }
    }

    /// How many floors stand side by side, for a picture that is somewhat wider than high.
    pub fn floors_in_a_row(floors: usize) -> usize {
        if floors <= 3 {
            floors
        } else {
            (floors * 3 / 2).isqrt()
        }
    }

    pub fn has_missed_letters(&self) -> bool {
        self.pen.has_missed_letters()
    }

    pub fn paint(&mut self, title: &str) -> RgbaImage {
        let gap = MARGIN * self.zoom;
        let count = self.game.level().draft().floor_count();
        let floors: Vec<RgbaImage> = (0..count).map(|index| self.floor(index)).collect();
        let rows: Vec<RgbaImage> = floors
            .chunks(Self::floors_in_a_row(count))
            .map(|row| beside(row, gap))
            .collect();
        drop(floors);
        let board = stacked(&rows, gap);
        drop(rows);
        let width = board.width().max(LEAST_WIDTH * self.zoom);
        let heading = self.heading(title, width);
        let key = self.key(width);
        let centred = framed(&board, (width - board.width()) / 2, 0);
        framed(&stacked(&[heading, centred, key], gap), gap, gap)
    }

    fn style(&self, size: u32, colour: [u8; 3], is_bold: bool) -> Style {
        Style {
            size: (size * self.zoom) as f32,
            colour,
            is_bold,
        }
    }

    fn paragraph(&mut self, text: &str, style: Style, width: u32) -> RgbaImage {
        let mut shown: String = text.chars().take(LONGEST_TEXT).collect();
        if shown.len() < text.len() {
            shown.push('…');
        }
        let lines = self.pen.wrap(&shown, style, width as f32);
        let pitch = (style.size * 1.1).ceil();
        let mut image = blank(width, lines.len() as u32 * pitch as u32);
        for (index, line) in lines.iter().enumerate() {
            self.pen
                .write(&mut image, line, style, 0.0, index as f32 * pitch);
        }
        image
    }

    fn heading(&mut self, title: &str, width: u32) -> RgbaImage {
        let level = self.game.level();
        let words = &self.words;
        let mut facts = vec![say!(words, sentence_id("poster", level.rules()))];
        if let Some(par) = level.par() {
            let score = score_words(words, level.objective(), par as usize);
            facts.push(say!(words, "poster-par", score = score));
        }
        if !level.info().author.is_empty() {
            facts.push(say!(words, "poster-author", author = &*level.info().author));
        }
        let advice = if level.rules().has_fights() {
            say!(words, "poster-costs")
        } else {
            String::new()
        };
        let plain = self.style(LINE, SOFT, false);
        let parts = [
            self.paragraph(title, self.style(TITLE, GOLD, true), width),
            self.paragraph(&facts.join(" "), plain, width),
            self.paragraph(&advice, plain, width),
        ];
        stacked(&parts, 2 * self.zoom)
    }

    fn floor(&mut self, index: usize) -> RgbaImage {
        let draft = self.game.level().draft();
        let floor = draft.floor(index);
        let mut image = self.painter.part(self.game, self.facing, floor);
        if self.painter.side >= TILE {
            for cell in floor.cells() {
                self.label(&mut image, cell, floor.local(cell));
            }
        }
        let own_name = draft.info.floor(index).name;
        if draft.floor_count() == 1 && own_name.is_empty() {
            return image;
        }
        let mut name = floor_name(&self.words, draft, index);
        if !own_name.is_empty() && draft.floor_count() > 1 {
            name = format!("{}. {name}", index + 1);
        }
        let width = image.width().max(4 * LINE * self.zoom);
        let caption = self.paragraph(&name, self.style(LINE + 2, TEXT, true), width);
        stacked(&[caption, image], 4 * self.zoom)
    }

    /// A trap's damage, or the floor that stairs lead to.
    fn number_on_tile(&self, cell: Cell) -> Option<(String, [u8; 3])> {
        let level = self.game.level();
        match self.game.terrain(cell).passage() {
            Passage::Paid(damage) => Some((short_number(damage.into()), TEXT)),
            Passage::Jump if level.draft().floor_count() > 1 => {
                let floor = level.draft().floor_of(level.fixtures().landing(cell));
                Some((format!("F{}", floor + 1), SOFT))
            }
            Passage::Jump | Passage::Never | Passage::Always | Passage::Conditional => None,
        }
    }

    /// The number at the foot of a cell, with its colour and that of its plate.
    fn number_on(&self, cell: Cell) -> Option<(String, [u8; 3], [u8; 4])> {
        let (text, colour) = match self.game.shown(cell) {
            Some(Occupant::Monster(monster)) => {
                let fight = Fight::new(&self.game.hero()?, &monster.foe);
                match fight.cost() {
                    0 => ("0".to_owned(), GREEN),
                    _ if !fight.can_hurt() => return Some(("∞".to_owned(), TEXT, FATAL)),
                    cost if !fight.won() => return Some((short_number(cost) + "!", TEXT, FATAL)),
                    cost => (short_number(cost), TEXT),
                }
            }
            Some(Occupant::Box(item)) => (format!("+{}", short_number(item.value()?.into())), BLUE),
            Some(Occupant::Shop(_)) => (short_number(self.game.price(cell)?), GOLD),
            Some(Occupant::Player | Occupant::Crate | Occupant::Door(_) | Occupant::Sign(_)) => {
                return None;
            }
            None => self.number_on_tile(cell)?,
        };
        Some((text, colour, BACKGROUND))
    }

    fn label(&mut self, image: &mut RgbaImage, cell: Cell, local: Cell) {
        let Some((text, colour, plate)) = self.number_on(cell) else {
            return;
        };
        let side = self.painter.side;
        let mut style = Style {
            size: (side as f32 * 0.4).max(10.0),
            colour,
            is_bold: true,
        };
        let padding = (side / 16) as f32;
        let room = side as f32 - 2.0 * padding;
        style.size *= (room / self.pen.width(&text, style)).min(1.0);
        let width = self.pen.width(&text, style) + 2.0 * padding;
        let mut label =
            RgbaImage::from_pixel(width.round() as u32, style.size.round() as u32, Rgba(plate));
        self.pen.write(&mut label, &text, style, padding, 0.0);
        let left = u32::from(local.col) * side + side.saturating_sub(label.width()) / 2;
        let top = (u32::from(local.row) + 1) * side - label.height();
        imageops::replace(image, &label, left.into(), top.into());
    }

    fn key(&mut self, width: u32) -> RgbaImage {
        let gap = MARGIN / 2 * self.zoom;
        let columns = width / (KEY_COLUMN * self.zoom);
        let column_width = (width + gap) / columns - gap;
        let icons = self.painter.with_side(KEY_ICON * self.zoom);
        let entries = key_entries(self.game, &self.words);
        let mut rows = Vec::new();
        for row in entries[..entries.len().min(MOST_KEY_ENTRIES)].chunks(columns as usize) {
            let parts: Vec<RgbaImage> = row
                .iter()
                .map(|entry| self.key_entry(entry, &icons, column_width))
                .collect();
            rows.push(beside(&parts, gap));
        }
        if entries.len() > MOST_KEY_ENTRIES {
            let more = say!(
                self.words,
                "poster-more",
                count = entries.len() - MOST_KEY_ENTRIES
            );
            rows.push(self.paragraph(&more, self.style(LINE, SOFT, false), width));
        }
        stacked(&rows, gap)
    }

    fn key_entry(&mut self, entry: &KeyEntry, icons: &Painter, width: u32) -> RgbaImage {
        let cell = Floor {
            corner: entry.cell,
            rows: 1,
            cols: 1,
        };
        let gap = 10 * self.zoom;
        let text_width = width - icons.side - gap;
        let lines = [
            self.paragraph(&entry.name, self.style(LINE, TEXT, true), text_width),
            self.paragraph(&entry.text, self.style(LINE - 2, SOFT, false), text_width),
        ];
        let icon = framed(&icons.part(self.game, Dir::Down, cell), 0, 3 * self.zoom);
        beside(&[icon, stacked(&lines, 0)], gap)
    }
}

fn blank(width: u32, height: u32) -> RgbaImage {
    RgbaImage::from_pixel(width, height, Rgba(BACKGROUND))
}

fn framed(image: &RgbaImage, sides: u32, ends: u32) -> RgbaImage {
    let mut whole = blank(image.width() + 2 * sides, image.height() + 2 * ends);
    imageops::replace(&mut whole, image, sides.into(), ends.into());
    whole
}

fn beside(parts: &[RgbaImage], gap: u32) -> RgbaImage {
    let width: u32 = parts.iter().map(|part| part.width() + gap).sum();
    let height = parts.iter().map(RgbaImage::height).max().unwrap_or(0);
    let mut whole = blank(width.saturating_sub(gap), height);
    let mut left = 0;
    for part in parts {
        imageops::replace(&mut whole, part, left.into(), 0);
        left += part.width() + gap;
    }
    whole
}

fn stacked(parts: &[RgbaImage], gap: u32) -> RgbaImage {
    let width = parts.iter().map(RgbaImage::width).max().unwrap_or(0);
    let height: u32 = parts.iter().map(|part| part.height() + gap).sum();
    let mut whole = blank(width, height.saturating_sub(gap));
    let mut top = 0;
    for part in parts {
        imageops::replace(&mut whole, part, 0, top.into());
        top += part.height() + gap;
    }
    whole
}
