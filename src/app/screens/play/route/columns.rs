//! The figures by which the positions of a level differ.

use bevy::prelude::*;

use crate::{
    app::{
        game::{Planning, Session},
        ui::{Element, icon, palette, row, text},
    },
    art::SpriteId,
    level::{Objective, Tally},
    rules::{Colour, Hero, Item},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Figure {
    Hp,
    Attack,
    Defense,
    Ward,
    Keys(Colour),
    Gold,
    Level,
    Experience,
    Accessories,
    Pushes,
    Moves,
    Turns,
}

/// How things stand at some point of a line.
#[derive(Clone, Copy)]
pub struct Ledger {
    pub tally: Tally,
    pub hero: Option<Hero>,
}

impl Figure {
    /// Those that the open level has a use for.
    pub fn all(world: &World) -> Vec<Self> {
        let level = world.resource::<Session>().level();
        if !level.rules().has_fights() {
            return vec![Self::Pushes, Self::Moves];
        }
        let draft = level.draft();
        let has_ward_or_gold = world.resource::<Planning>().has_ward_or_gold;
        let items: Vec<Item> = draft
            .occupants
            .values()
            .filter_map(|it| it.item())
            .collect();
        let mut figures = vec![Self::Hp, Self::Attack, Self::Defense];
        if draft.hero.ward > 0 || items.iter().any(|item| matches!(item, Item::WardGem(_))) {
            figures.push(Self::Ward);
        }
        for colour in Colour::ALL {
            if draft.hero.keys[colour as usize] > 0 || items.contains(&Item::Key(colour)) {
                figures.push(Self::Keys(colour));
            }
        }
        if has_ward_or_gold {
            figures.push(Self::Gold);
        }
        if level.rules().has_levels() {
            figures.extend([Self::Level, Self::Experience, Self::Accessories]);
        }
        figures.push(Self::Turns);
        figures
    }

    /// Whether the route lists it after each decision. A comparison has them all.
    pub fn is_in_route(self, objective: Objective) -> bool {
        match self {
            Self::Ward | Self::Level | Self::Experience | Self::Accessories => false,
            Self::Turns => objective == Objective::Turns,
            Self::Hp | Self::Attack | Self::Defense | Self::Keys(_) | Self::Gold => true,
            Self::Pushes | Self::Moves => true,
        }
    }

    pub fn of(self, Ledger { tally, hero }: Ledger) -> u64 {
        let hero = hero.unwrap_or_default();
        match self {
            Self::Hp => hero.hp.into(),
            Self::Attack => hero.attack().into(),
            Self::Defense => hero.defense().into(),
            Self::Ward => hero.ward.into(),
            Self::Keys(colour) => hero.keys_of(colour).into(),
            Self::Gold => hero.gold.into(),
            Self::Level => hero.level.into(),
            Self::Experience => hero.exp.into(),
            Self::Accessories => hero.worn.iter().count() as u64,
            Self::Pushes => tally.pushes as u64,
            Self::Moves | Self::Turns => tally.turns as u64,
        }
    }

    pub fn is_better_low(self) -> bool {
        matches!(self, Self::Pushes | Self::Moves | Self::Turns)
    }

    pub fn title_width(self) -> f32 {
        let is_word = matches!(self, Self::Level | Self::Pushes | Self::Moves | Self::Turns);
        if is_word { 46.0 } else { 18.0 }
    }

    /// An icon that says its name when pointed at, or a word.
    pub fn title(self, world: &World) -> Element {
        let with_icon = |sprite: SpriteId, name: String| row().tip(name).with(icon(sprite, 1.0));
        let word = |id| {
            let word = text(say!(world, id)).size(11.0).one_line();
            row().with(word.colour(palette::FAINT))
        };
        match self {
            Self::Hp => with_icon("heart".into(), say!(world, "field-hp")),
            Self::Attack => with_icon("weapon".into(), say!(world, "attack")),
            Self::Defense => with_icon("armor".into(), say!(world, "defense")),
            Self::Ward => with_icon("ward".into(), say!(world, "ward")),
            Self::Gold => with_icon("gold".into(), say!(world, "gold")),
            Self::Keys(colour) => with_icon(
                SpriteId::item(Item::Key(colour)),
                say!(world, "key", colour = colour.name()),
            ),
            Self::Experience => with_icon("star".into(), say!(world, "field-exp")),
            Self::Accessories => with_icon("courage".into(), say!(world, "figure-worn")),
            Self::Level => word("figure-level"),
            Self::Pushes => word("figure-pushes"),
            Self::Moves => word("figure-moves"),
            Self::Turns => word("figure-turns"),
        }
    }
}
