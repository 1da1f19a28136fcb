//! Where on the timeline things happen.

use bevy::prelude::*;

use crate::{
    app::{
        assets::texture,
        game::{Session, is_of_note},
        ui::palette,
    },
    turn::{Happening, Outcome},
};

const TICK_COLUMNS: u32 = 600;
/// The timeline has room for this many icons.
const ICONS: usize = 34;

/// In order of importance.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Gate,
    Jam,
    Goal,
    Fight,
    Loot,
    Door,
    Stairs,
    LevelUp,
    Revival,
    Death,
    Win,
}

impl Mark {
    fn of(happening: &Happening) -> Option<Self> {
        Some(match happening {
            Happening::Pushed { onto_goal: true, .. } => Self::Goal,
            Happening::GatesMoved { .. } => Self::Gate,
            Happening::Jammed { .. } => Self::Jam,
            Happening::Unlocked { .. } => Self::Door,
            Happening::Climbed { .. } => Self::Stairs,
            Happening::Fought { .. } => Self::Fight,
            Happening::Looted { .. } => Self::Loot,
            Happening::Levelled(_) => Self::LevelUp,
            Happening::Revived { .. } => Self::Revival,
            Happening::Ended(Outcome::Won) => Self::Win,
            Happening::Ended(_) => Self::Death,
            _ => return None,
        })
    }

    /// Its icon and the colour of its tick.
    pub fn look(self) -> (&'static str, Color) {
        match self {
            Self::Gate => ("gate", palette::ORANGE),
            Self::Jam => ("crate", palette::ORANGE),
            Self::Goal => ("check", palette::GREEN),
            Self::Fight => ("weapon", palette::RED),
            Self::Loot => ("box_armor", palette::BLUE),
            Self::Door => ("door", palette::ORANGE),
            Self::Stairs => ("stairs", palette::GREEN),
            Self::LevelUp => ("star", palette::GOLD),
            Self::Revival => ("reincarnation", palette::PURPLE),
            Self::Death => ("skull", palette::TEXT),
            Self::Win => ("flag", palette::TEXT),
        }
    }
}

#[derive(Default)]
pub struct TimelineMarks {
    /// The last turn that is played. Moves after the end of the game do not count.
    pub end: usize,
    pub is_won: bool,
    /// For the log.
    pub events: Vec<(usize, Happening)>,
    /// The moves as their game's players write them.
    pub letters: String,
    turns: Vec<usize>,
    /// The most important ones, as many as fit side by side.
    pub icons: Vec<(usize, Mark)>,
    /// A line for every one.
    pub ticks: Handle<Image>,
}

impl TimelineMarks {
    pub fn new(session: &mut Session, images: &mut Assets<Image>) -> Self {
        let ahead = session.timeline().moves()[session.game().turns()..].to_vec();
        let (mut events, mut is_won) = (Vec::new(), false);
        let (end, mut marks) = session.imagine(|game| {
            game.play_all(&ahead);
            let of_note = |turn| game.happenings(turn).iter().filter(|it| is_of_note(it)).map(move |&it| (turn, it));
            (events, is_won) = ((1..=game.turns()).flat_map(of_note).collect(), game.winning_score().is_some());
            let mark = |turn| Some((turn, game.happenings(turn).iter().filter_map(Mark::of).max()?));
            (game.turns(), (1..=game.turns()).filter_map(mark).collect::<Vec<_>>())
        });
        let turns = marks.iter().map(|&(turn, _)| turn).collect();
        marks.sort_by_key(|&(_, mark)| mark);
        let mut ticks = image::RgbaImage::new(TICK_COLUMNS, 1);
        for &(turn, mark) in &marks {
            let column = (turn as u64 * u64::from(TICK_COLUMNS - 2) / end as u64) as u32;
            (column..column + 2).for_each(|x| ticks[(x, 0)] = image::Rgba(mark.look().1.to_srgba().to_u8_array()));
        }
        let mut icons: Vec<(usize, Mark)> = Vec::new();
        for &(turn, mark) in marks.iter().rev() {
            if icons.iter().all(|&(other, _)| other.abs_diff(turn) * ICONS >= end) {
                icons.push((turn, mark));
            }
        }
        let letters = crate::level::moves::written(session.level().draft(), session.timeline().moves());
        Self { end, is_won, events, letters, turns, icons, ticks: images.add(texture(ticks)) }
    }

    pub fn before(&self, turn: usize) -> usize {
        self.turns[..self.turns.partition_point(|&marked| marked < turn)].last().copied().unwrap_or(0)
    }

    pub fn after(&self, turn: usize) -> usize {
        self.turns.get(self.turns.partition_point(|&marked| marked <= turn)).copied().unwrap_or(self.end)
    }
}
