//! The most that the game takes. Readers check these before they allocate.

use std::ops::RangeInclusive;

pub const SIDE: usize = 512;
pub const FLOORS: usize = 100;
/// Of all the floors together.
pub const CELLS: usize = SIDE * SIDE;
pub const VALUE: u32 = 1_000_000;
pub const MOVES: usize = 1_000_000;
pub const FILE_MIB: usize = 32;
pub const FILE_BYTES: usize = FILE_MIB << 20;

/// Some programs take no longer address, and Windows no longer command line.
pub const LINK_LETTERS: usize = 32_000;
/// What a message holds in the stricter chat apps.
pub const CHAT_LETTERS: usize = 2_000;
/// Of the text that a link unpacks to.
pub const LINKED_BYTES: usize = 1 << 20;

/// What a zip file may hold.
pub const ARCHIVE_FILES: usize = 4096;
pub const ARCHIVE_MIB: usize = 128;

pub const PICTURE_MIB: usize = 4;
pub const PICTURE_BYTES: usize = PICTURE_MIB << 20;

/// A monster's four values in the order of contest text, each with its range.
pub const MONSTER_VALUES: [(&str, RangeInclusive<u32>); 4] = [
    ("attack", 0..=VALUE),
    ("defense", 0..=VALUE),
    ("hp", 1..=VALUE),
    ("exp", 0..=VALUE),
];
pub const ITEM_VALUE: (&str, RangeInclusive<u32>) = ("item", 0..=VALUE);

pub const MONSTER_GOLD: (&str, RangeInclusive<u32>) = ("gold", 0..=VALUE);
pub const STRIKES: (&str, RangeInclusive<u32>) = ("strikes", 2..=100);
pub const AURA: (&str, RangeInclusive<u32>) = ("aura", 1..=VALUE);
pub const TRAP: (&str, RangeInclusive<u32>) = ("trap", 1..=VALUE);
pub const PRICE: (&str, RangeInclusive<u32>) = ("price", 1..=VALUE);
pub const RISE: (&str, RangeInclusive<u32>) = ("rise", 0..=VALUE);

/// The starting hero's values, in the order of a file.
pub const HERO_VALUES: [(&str, RangeInclusive<u32>); 5] = [
    ("hp", 1..=VALUE),
    ("attack", 0..=VALUE),
    ("defense", 0..=VALUE),
    ("ward", 0..=VALUE),
    ("gold", 0..=VALUE),
];
/// Of one colour. A file lists them one by one.
pub const HERO_KEYS: (&str, RangeInclusive<u32>) = ("keys", 0..=1000);
