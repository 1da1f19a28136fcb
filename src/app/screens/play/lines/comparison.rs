//! Two lines side by side: their HP, their figures at the end, and what only one of them does.

use bevy::prelude::*;

use super::{
    actions::{LineList, go_to_line},
    comparing::{Comparison, close, select, turn_to},
    dialog::open_lines,
};
use crate::{
    app::{
        board::{Overlay, Stamp, middle},
        game::{GameLayout, Session, list, list_room, sheet_width},
        screens::play::{
            review::{only_point, title, usual_offers},
            route::{
                Curve, Figure, Ledger, decision_icon, decision_name, hp_chart, open_editor,
                outcome_sprite, signed,
            },
        },
        settings::Command,
        ui::{
            Element, Interface, IntoAction, IntoHandler, Offer, Paging, Shape, Ui, clipped, column,
            icon, is_touched, offer_tool, palette, row, shape, shortened, text, tool,
        },
    },
    art::short_number,
    solver::{Deed, Difference},
};

/// Each line has a shape as well as a colour.
struct Side {
    sprite: &'static str,
    colour: Color,
    thickness: f32,
}

const SIDES: [Side; 2] = [
    Side {
        sprite: "shape_blue",
        colour: palette::BLUE,
        thickness: 4.0,
    },
    Side {
        sprite: "shape_yellow",
        colour: palette::GOLD,
        thickness: 2.0,
    },
];
const COST_WIDTH: f32 = 62.0;
const LETTER_WIDTH: f32 = 7.0;
/// On a page of differences, in a phone's panel, which scrolls.
const PHONE_ROWS: usize = 8;

/// The play screen, with the comparison if there is one.
pub fn with_comparison<'a>(world: &World, mut layout: GameLayout<'a>) -> GameLayout<'a> {
    if let Some(comparison) = world.get_resource::<Comparison>() {
        layout.panel.sheet = Some(view(world, comparison));
        layout.on_pointer = only_point.into_handler();
        layout.strip = row();
        layout.arrows = "arrows-choose";
    }
    layout
}

/// All that is on offer, while two lines are compared.
pub fn comparison_offers(world: &World) -> Option<Vec<Offer>> {
    let comparison = world.get_resource::<Comparison>()?;
    let step = |In(rows): In<isize>, comparison: Res<Comparison>, mut ui: Ui| {
        let row = comparison.selected.saturating_add_signed(rows);
        ui.run(select.into_handler().with(row));
    };
    let line = comparison.other.line.clone();
    let go = move |mut ui: Ui| {
        ui.run(close);
        ui.run(go_to_line.into_handler().with(line.clone()));
    };
    let turn = |command, is_next| Offer::new(command, turn_to.into_handler().with(is_next));
    let mut offers = vec![
        turn(Command::Left, false).called("compare-previous"),
        turn(Command::Right, true).called("compare-next"),
        Offer::new(Command::Confirm, go)
            .called("compare-go")
            .in_bar(),
    ];
    offers.extend(usual_offers(
        world,
        step.into_handler(),
        back_to_lines.into_action(),
    ));
    Some(offers)
}

fn back_to_lines(list: Res<LineList>, mut ui: Ui) {
    ui.run(close);
    if list.was_editing {
        ui.run(open_editor.into_handler().with(None));
    }
    ui.run(open_lines);
}

fn view(world: &World, comparison: &Comparison) -> Element {
    let is_wide = shape(world) == Shape::Wide;
    let curves = [0, 1].map(|side| Curve {
        outline: &comparison.outlines[side],
        colour: SIDES[side].colour,
        thickness: SIDES[side].thickness,
    });
    let height = if is_wide {
        (world.resource::<Interface>().size.y / 6.0).round()
    } else {
        64.0
    };
    let has_hp = comparison.outlines[0].hero.is_some();
    let body = column()
        .grow()
        .gap(6.0)
        .with(legend(world, comparison))
        .maybe(has_hp.then(|| hp_chart(world, &curves, height, None)))
        .with(figures(world, comparison));
    let body = if is_wide {
        let rows = (list_room(world) / row_height(world)) as usize;
        let rows = rows.saturating_sub(2).max(1);
        body.with(list(differences(world, comparison, rows)))
    } else {
        body.scrolls()
            .with(differences(world, comparison, PHONE_ROWS).rigid())
    };
    column().gap(4.0).with(head(world)).with(body)
}

fn head(world: &World) -> Element {
    row()
        .rigid()
        .gap(4.0)
        .with(title(say!(world, "compare")).grow())
        .with(offer_tool(world, Command::Left, "arrow_left"))
        .with(offer_tool(world, Command::Right, "arrow_right"))
        .with(offer_tool(world, Command::Confirm, "play"))
        .with(tool("cross", say!(world, "close"), back_to_lines))
}

fn legend(world: &World, comparison: &Comparison) -> Element {
    let present = comparison.present.as_ref().map(|branch| branch.name(world));
    let names = [
        present.unwrap_or_else(|| say!(world, "line-present")),
        comparison.other.name(world),
    ];
    let letters = (sheet_width(world) / 2.0 - 50.0) / LETTER_WIDTH;
    let mut legend = row().rigid().gap(8.0);
    for ((side, name), outline) in SIDES.iter().zip(names).zip(&comparison.outlines) {
        let name = text(shortened(name, letters as usize))
            .small()
            .bold()
            .one_line();
        legend = legend.with(
            row()
                .grow()
                .gap(4.0)
                .with(icon(side.sprite, 1.0))
                .with(name.colour(side.colour))
                .with(icon(outcome_sprite(outline.outcome), 1.0)),
        );
    }
    legend
}

/// A column for each figure: its value in each line, and by how much the present one differs.
fn figures(world: &World, comparison: &Comparison) -> Element {
    let ledgers = comparison.outlines.each_ref().map(|outline| Ledger {
        tally: outline.tally,
        hero: outline.hero,
    });
    let number = |words: String, colour| text(words).size(12.0).one_line().colour(colour);
    let mut table = row().rigid().wrap().gap(2.0);
    for figure in Figure::all(world) {
        let [own, other] = ledgers.map(|ledger| figure.of(ledger));
        let colour = if own == other {
            palette::FAINT
        } else if (own < other) == figure.is_better_low() {
            palette::GREEN
        } else {
            palette::ORANGE
        };
        let cells = column()
            .pad(4.0, 2.0)
            .round(4.0)
            .fill(palette::BACKGROUND)
            .style(|node| {
                node.align_items = AlignItems::Center;
                node.flex_grow = 1.0;
            })
            .with(figure.title(world).height(18.0))
            .with(number(short_number(own), SIDES[0].colour))
            .with(number(short_number(other), SIDES[1].colour))
            .with(number(signed(own as i64 - other as i64), colour).bold());
        table = table.with(cells);
    }
    table
}

fn row_height(world: &World) -> f32 {
    if is_touched(world) { 30.0 } else { 20.0 }
}

fn differences(world: &World, comparison: &Comparison, per_page: usize) -> Element {
    if comparison.differences.is_empty() {
        let words = text(say!(world, "compare-same")).small();
        return column().with(words.colour(palette::SOFT));
    }
    let paging = Paging {
        page: comparison.selected / per_page,
        per_page,
        count: comparison.differences.len(),
    };
    let turn = move |In(page): In<usize>, mut ui: Ui| {
        ui.run(select.into_handler().with(page * per_page));
    };
    let pager = paging.controls(world, true, turn);
    let words = say!(world, "compare-differences", count = paging.count);
    let sides = SIDES.map(|side| cost_cell(icon(side.sprite, 1.0)));
    let titles = row()
        .height(32.0)
        .gap(8.0)
        .with(text(words).size(12.0).colour(palette::SOFT).grow())
        .maybe(pager)
        .with(row().with_all(sides));
    let mut rows = column().with(titles);
    for index in paging.shown() {
        let fill = if index == comparison.selected {
            palette::RAISED
        } else {
            Color::NONE
        };
        let view = difference_row(world, &comparison.differences[index]);
        rows = rows.with(view.fill(fill).on_press(select.into_handler().with(index)));
    }
    rows
}

fn cost_cell(content: Element) -> Element {
    row().width(COST_WIDTH).centre().with(content)
}

fn difference_row(world: &World, difference: &Difference) -> Element {
    let step = &difference.step;
    let draft = world.resource::<Session>().level().draft();
    let mut name = decision_name(world, step, difference.landing);
    if draft.floor_count() > 1 {
        name = say!(
            world,
            "thing-on",
            thing = name,
            floor = draft.floor_of(step.cell) + 1
        );
    }
    let letters = (sheet_width(world) - 2.0 * COST_WIDTH - 24.0) / LETTER_WIDTH;
    let cost = |change: Option<i64>| match change {
        None => text(say!(world, "compare-not-done"))
            .size(12.0)
            .one_line()
            .colour(palette::FAINT),
        Some(0) if step.deed != Deed::Fight => icon("check", 1.0),
        Some(0) => text(say!(world, "compare-free")).size(12.0).one_line(),
        Some(change) => text(signed(change)).size(12.0).one_line(),
    };
    row()
        .height(row_height(world))
        .with(row().width(20.0).with(decision_icon(world, step, 1.0)))
        .with(clipped(text(shortened(name, letters as usize)).size(12.0)))
        .with_all(difference.hp_changes.map(|change| cost_cell(cost(change))))
}

/// Marks what only one line does, and the selected difference.
pub fn draw(comparison: Res<Comparison>, session: Res<Session>, mut overlay: ResMut<Overlay>) {
    /// On the cell's left edge, since a monster has icons of its own in the corners.
    const SHAPE_OFFSET: Vec2 = Vec2::new(-0.4, 0.0);
    let floor = session.level().draft().floor(session.shown_floor());
    for (index, difference) in comparison.differences.iter().enumerate() {
        let cell = difference.landing.unwrap_or(difference.step.cell);
        if !floor.contains(cell) {
            continue;
        }
        let only = match difference.hp_changes {
            [Some(_), None] => Some(&SIDES[0]),
            [None, Some(_)] => Some(&SIDES[1]),
            _ => None,
        };
        if let Some(side) = only {
            overlay.under.wash(cell, side.colour.with_alpha(0.45));
            overlay
                .over
                .add([Stamp::icon(middle(cell) + SHAPE_OFFSET, side.sprite)]);
        }
        if index == comparison.selected {
            overlay.over.mark(cell, "cursor", palette::TEXT);
        }
    }
}
