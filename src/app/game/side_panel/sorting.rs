//! The order of the monster table, and the ways to choose it.

use std::cmp::Reverse;

use bevy::prelude::*;

use crate::{
    app::{
        game::{planning::Planning, session::Session},
        settings::Command,
        ui::{
            Action, Element, Interface, IntoAction, Offer, Ui, blank_button, chosen, closing,
            frame, icon, is_touched, palette, row, text,
        },
    },
    level::Monster,
    rules::{Fight, Foe, Forecast, Hero},
};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Column {
    /// No column of the table: the weakest first, but this floor's boss before all.
    #[default]
    Usual,
    Name,
    Attack,
    Defense,
    Hp,
    Reward,
    Cost,
    NextAttack,
    NextDefense,
}

impl Column {
    const ALL: [Self; 9] = [
        Self::Usual,
        Self::Name,
        Self::Attack,
        Self::Defense,
        Self::Hp,
        Self::Reward,
        Self::Cost,
        Self::NextAttack,
        Self::NextDefense,
    ];

    pub fn name(self, world: &World) -> String {
        let id = match self {
            Self::Usual => "sort-usual",
            Self::Name => "field-name",
            Self::Attack => "attack",
            Self::Defense => "defense",
            Self::Hp => "field-hp",
            Self::Reward if has_levels(world) => "field-exp",
            Self::Reward => "gold",
            Self::Cost => "sort-cost",
            Self::NextAttack => "sort-next-attack",
            Self::NextDefense => "sort-next-defense",
        };
        say!(world, id)
    }

    pub fn sprite(self, world: &World) -> &'static str {
        match self {
            Self::Usual => "table",
            Self::Name => "book",
            Self::Attack | Self::NextAttack => "weapon",
            Self::Defense | Self::NextDefense => "armor",
            Self::Hp => "heart",
            Self::Reward if has_levels(world) => "star",
            Self::Reward => "gold",
            Self::Cost => "skull",
        }
    }
}

fn has_levels(world: &World) -> bool {
    world.resource::<Session>().level().rules().has_levels()
}

pub fn reward(hero: &Hero, foe: &Foe) -> u32 {
    if hero.is_classic { foe.gold } else { foe.exp }
}

#[derive(Resource, Clone, Copy, Default)]
pub struct TableOrder {
    pub column: Column,
    is_descending: bool,
}

/// A monster's place in the order. The least comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Ascending(Value),
    Descending(Reverse<Value>),
    /// It has nothing in that column, and comes last either way.
    Blank,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Number(u64),
    Words(String),
}

impl TableOrder {
    /// None in the usual order.
    pub fn rank(self, world: &World, hero: &Hero, monster: &Monster) -> Option<Rank> {
        let foe = &monster.foe;
        let number = |value: u32| Value::Number(value.into());
        let value = match self.column {
            Column::Usual => return None,
            Column::Name => {
                let name = world.resource::<Session>().name_of(world, monster);
                Some(Value::Words(name.to_lowercase()))
            }
            Column::Attack => Some(number(foe.attack)),
            Column::Defense => Some(number(foe.defense)),
            Column::Hp => Some(number(foe.hp)),
            Column::Reward => Some(number(reward(hero, foe))),
            Column::Cost => Some(Value::Number(Fight::new(hero, foe).cost())),
            Column::NextAttack => Forecast::breakpoint(hero, foe).map(|(at, _)| number(at)),
            Column::NextDefense => {
                Forecast::defense_breakpoint(hero, foe).map(|(at, _)| number(at))
            }
        };
        Some(match value {
            Some(value) if self.is_descending => Rank::Descending(Reverse(value)),
            Some(value) => Rank::Ascending(value),
            None => Rank::Blank,
        })
    }

    /// None unless the table is sorted by this column.
    pub fn arrow(self, column: Column) -> Option<Element> {
        let arrow = if self.is_descending { "↓" } else { "↑" };
        let is_sorted_by = self.column == column && column != Column::Usual;
        is_sorted_by.then(|| text(arrow).size(11.0).bold().one_line().rigid())
    }
}

/// The column that the table is sorted by already turns the order round.
pub fn sort_by(column: Column) -> Action {
    let sort = move |mut order: ResMut<TableOrder>,
                     mut planning: ResMut<Planning>,
                     interface: Res<Interface>| {
        order.is_descending = order.column == column && !order.is_descending;
        order.column = column;
        planning.table_scroll = 0;
        planning.show_table(interface.shape);
    };
    sort.into_action()
}

pub fn offer() -> Offer {
    Offer::new(Command::SortTable, |mut ui: Ui| ui.open_dialog(view))
}

fn view(world: &World) -> Element {
    let order = *world.resource::<TableOrder>();
    let mut choices = row().wrap().gap(4.0);
    for column in Column::ALL {
        let width = if column == Column::Usual { 100 } else { 49 };
        let choice = blank_button()
            .height(if is_touched(world) { 36.0 } else { 30.0 })
            .style(|node| node.width = percent(width))
            .style(|node| node.flex_grow = 1.0)
            .pad(10.0, 0.0)
            .with(icon(column.sprite(world), 1.0))
            .with(text(column.name(world)).size(14.0).one_line().grow())
            .maybe(order.arrow(column))
            .first(order.column == column)
            .on_press(closing(sort_by(column)));
        choices = choices.with(chosen(choice, order.column == column));
    }
    let advice = text(say!(world, "sort-advice")).size(12.0);
    frame(world, say!(world, "do-sort-table"), 400.0)
        .with(choices)
        .with(advice.colour(palette::FAINT))
}
