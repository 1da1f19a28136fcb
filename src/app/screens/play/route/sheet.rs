//! The editor on the screen: its panel, its line under the board, and its marks on the board.

use bevy::prelude::*;

use super::{
    chart::{Curve, hp_chart},
    columns::Figure,
    editing::Editor,
    list::{Columns, Scroll, row_height, row_view, rule},
    offers::editing,
    opening::close_editor,
    state::{Editing, Route},
    verdict,
};
use crate::app::{
    board::Overlay,
    game::{GameLayout, Session, list, sheet_width},
    screens::play::review::title,
    settings::Command,
    ui::{
        Area, Element, FingerUse, Interface, IntoHandler, PointerAction, PointerEvent, Shape, Ui,
        column, is_touched, offer_button, offer_for, offer_tool, palette, row, scroll_bar, shape,
        text, tool,
    },
};

/// In a lower window the rows need the chart's room.
const LEAST_HEIGHT_FOR_CHART: f32 = 800.0;
const CHART_HEIGHT: f32 = 34.0;
/// In the interface's pixels: how far a pointer goes before a press is a drag.
const DRIFT: f32 = 5.0;
const SCROLL_BAR: f32 = 7.0;

/// The play screen, with the editor if that is open.
pub fn with_editor<'a>(world: &World, mut layout: GameLayout<'a>) -> GameLayout<'a> {
    let Some(state) = world.get_resource::<Editing>() else {
        return layout;
    };
    let route = world.resource::<Route>();
    layout.panel.sheet = Some(view(world, route, state));
    if !state.is_on_board {
        layout.arrows = if state.carry.is_some() {
            "arrows-carry"
        } else {
            "arrows-choose"
        };
        let advice = text(verdict::advice(world, route, state)).small().centred();
        let strip = row().least_height(40.0).centre().pad(12.0, 1.0);
        layout.strip = strip.with(advice.colour(palette::SOFT));
    }
    if shape(world) != Shape::Wide {
        layout.strip = row();
    }
    layout
}

fn view(world: &World, route: &Route, state: &Editing) -> Element {
    let mut figures = Figure::all(world);
    figures.retain(|figure| figure.is_in_route(route.outline.objective));
    let columns = Columns::new(
        &figures,
        route,
        sheet_width(world) - grip_width(world) - SCROLL_BAR,
    );
    let titles = columns
        .titles(world)
        .style(|node| node.margin.right = px(SCROLL_BAR));
    column()
        .gap(3.0)
        .with(head(world))
        .with(verdict::view(world, route, state))
        .maybe(chart(world, route, state))
        .with(titles)
        .with(list(rows(world, route, state, &columns)))
}

fn head(world: &World) -> Element {
    let width = if is_touched(world) { 42.0 } else { 30.0 };
    let shorten = match offer_for(world, Command::ShortenWalks) {
        Some(offer) if shape(world) == Shape::Wide => offer_button(world, offer).height(30.0),
        _ => offer_tool(world, Command::ShortenWalks, "to_end").width(width),
    };
    let tools = [
        offer_tool(world, Command::Earlier, "arrow_up"),
        offer_tool(world, Command::Later, "arrow_down"),
        offer_tool(world, Command::Delete, "trash"),
        offer_tool(world, Command::Lines, "bookmark"),
        tool("cross", say!(world, "close"), close_editor),
    ];
    row()
        .rigid()
        .gap(4.0)
        .with(title(say!(world, "tab-route")).grow())
        .with(shorten)
        .with_all(tools.map(|tool| tool.width(width)))
}

fn chart(world: &World, route: &Route, state: &Editing) -> Option<Element> {
    let has_room = shape(world) == Shape::Wide
        || world.resource::<Interface>().size.y >= LEAST_HEIGHT_FOR_CHART;
    if !has_room || route.outline.hero.is_none() {
        return None;
    }
    let curve = Curve {
        outline: &route.outline,
        colour: palette::RED,
        thickness: 2.0,
    };
    let go = |In(decision): In<usize>, mut ui: Ui| {
        ui.run(editing(move |editor| {
            let row = editor.route.row_of(decision);
            editor.select(row);
            editor.scroll.first = row.saturating_sub(1);
        }));
    };
    let cursor = route.decisions_of(state.selected).start;
    Some(hp_chart(
        world,
        &[curve],
        CHART_HEIGHT,
        Some((cursor, go.into_handler())),
    ))
}

fn grip_width(world: &World) -> f32 {
    if is_touched(world) { 26.0 } else { 14.0 }
}

fn rows(world: &World, route: &Route, state: &Editing, columns: &Columns) -> Element {
    let scroll = world.resource::<Scroll>();
    let selected = route.decisions_of(state.selected);
    let aim = state.carry.as_ref().map(|carry| route.row_of(carry.to));
    let mut rows = column().grow();
    for index in (scroll.first..route.rows.len()).take(scroll.rows) {
        let decisions = route.decisions_of(index);
        let is_in_group = index > state.selected && selected.contains(&decisions.start);
        let fill = if index == state.selected || is_in_group {
            palette::DARK_BLUE.with_alpha(if state.is_on_board { 0.25 } else { 0.45 })
        } else if state.pointed == Some(index) {
            palette::RAISED
        } else {
            Color::NONE
        };
        let follow = RowPointer::new(world, index);
        let follow =
            move |In(pointer), mut editor: If<Editor>, time: Res<Time<Real>>, mut ui: Ui| {
                follow.follow(pointer, &mut editor, time.elapsed_secs_f64(), &mut ui);
            };
        // A finger scrolls the list, and drags a row only by its grip.
        let grip = grip(world, !decisions.is_empty()).finger(FingerUse::Drags);
        let view = row()
            .height(row_height(world))
            .stretch()
            .fill(fill)
            .on_pointer(follow)
            .with(grip.on_pointer(follow))
            .with(row_view(world, route, index, columns).grow())
            .maybe((aim == Some(index)).then(|| rule(palette::GOLD)));
        rows = rows.with(view);
    }
    let bar = scroll_bar(scroll.first, scroll.rows, route.rows.len());
    row().grow().stretch().gap(4.0).with(rows).with(bar)
}

fn grip(world: &World, is_movable: bool) -> Element {
    let colour = if is_movable {
        palette::FAINT
    } else {
        Color::NONE
    };
    let width = grip_width(world);
    let bars = [(); 3].map(|()| row().width(width / 2.0).height(1.0).fill(colour));
    column().width(width).centre().gap(2.0).with_all(bars)
}

/// What the pointer does on a row. The lengths are in physical pixels.
#[derive(Clone, Copy)]
struct RowPointer {
    index: usize,
    list_top: f32,
    row_height: f32,
    drift: f32,
    is_touched: bool,
}

impl RowPointer {
    fn new(world: &World, index: usize) -> Self {
        let interface = world.resource::<Interface>();
        let list = interface.area(Area::List);
        let rect = list.and_then(|list| Interface::rect(world, list));
        Self {
            index,
            list_top: rect.map_or(0.0, |rect| rect.min.y),
            row_height: row_height(world) * interface.scale,
            drift: DRIFT * interface.scale,
            is_touched: is_touched(world),
        }
    }

    fn follow(self, pointer: PointerEvent, editor: &mut Editor, now: f64, ui: &mut Ui) {
        let index = self.index;
        match pointer.action {
            PointerAction::Hover => editor.editing.pointed = Some(index),
            PointerAction::Leave => editor.editing.pointed = None,
            PointerAction::Wheel(notches) => editor.scroll.by_wheel(notches, self.is_touched),
            PointerAction::Press(MouseButton::Left) if now >= editor.editing.deaf_until => {
                editor.editing.carry = None;
                editor.editing.pressed_at = Some(pointer.at);
                ui.run(editing(move |editor| {
                    editor.select(index);
                    // The row must stay under the pointer.
                    editor.scroll.reveal = None;
                }));
            }
            PointerAction::Drag(MouseButton::Left) => self.drag(pointer.at, editor),
            PointerAction::Release(MouseButton::Left) => {
                editor.editing.pressed_at = None;
                editor.drop_carried();
            }
            _ => {}
        }
    }

    fn drag(self, at: Vec2, editor: &mut Editor) {
        let Some(start) = editor.editing.pressed_at else {
            return;
        };
        if editor.editing.carry.is_none() && start.distance(at) > self.drift {
            editor.editing.pointed = None;
            editor.pick_up();
        }
        editor.carry_to((at.y - self.list_top) / self.row_height);
    }
}

/// Marks the selected decisions and those under the pointer, with what is free after them.
pub fn draw(
    route: Res<Route>,
    state: Res<Editing>,
    session: Res<Session>,
    mut overlay: ResMut<Overlay>,
) {
    let floor = session.level().draft().floor(session.shown_floor());
    let rows = [
        (state.pointed, palette::TEXT),
        (Some(state.selected), palette::GOLD),
    ];
    for (row, colour) in rows {
        let decisions = row.map_or(0..0, |row| route.decisions_of(row));
        for decision in &route.outline.decisions[decisions] {
            if floor.contains(decision.step.cell) {
                overlay
                    .under
                    .wash(decision.step.cell, colour.with_alpha(0.3));
                overlay.over.mark(decision.step.cell, "cursor", colour);
            }
            let free = route.outline.steps[decision.free.clone()].iter();
            for step in free.filter(|step| floor.contains(step.cell)) {
                overlay
                    .under
                    .wash(step.cell, palette::GREEN.with_alpha(0.3));
            }
            if let Some(landing) = route.outline.landing_of(decision) {
                overlay
                    .under
                    .mark(landing, "crate", Color::WHITE.with_alpha(0.35));
            }
        }
    }
}
