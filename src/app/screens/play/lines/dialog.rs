//! The dialog of the lines: their tree, or the wins with the best first.

use bevy::prelude::*;

use super::{
    actions::{self, LineList, go_to_line},
    branch::Branch,
    comparing::compare_with,
    graph::row_graph,
};
use crate::{
    app::{
        game::Session,
        library::{MOST_DEAD_ENDS, SHORT, pick_levels},
        screens::play::route::{outcome_sprite, result_words, step_words},
        settings::Command,
        ui::{
            Element, Interface, IntoHandler, Paging, Shape, Ui, blank_button, button, chosen,
            clipped, closing, column, field, frame, icon, palette, primary, row, shape, shortened,
            spacer, text, tool,
        },
    },
    level::{Objective, Tally},
    solver::Outline,
    turn::Outcome,
};

const WIDTH: f32 = 840.0;
const MOST_ROWS: usize = 12;
const GAP: f32 = 3.0;

/// What the layout of one shape gives a row.
struct Room {
    row_height: f32,
    graph_width: f32,
    /// In narrow letters.
    name: usize,
    detail: usize,
    /// The height of all in the dialog that is not a row.
    surround: f32,
}

impl Room {
    fn of(world: &World) -> Self {
        match shape(world) {
            Shape::Wide => Self {
                row_height: 42.0,
                graph_width: 130.0,
                name: 36,
                detail: 50,
                surround: 252.0,
            },
            Shape::Sideways => Self {
                row_height: 42.0,
                graph_width: 70.0,
                name: 24,
                detail: 38,
                surround: 186.0,
            },
            Shape::Upright => Self {
                row_height: 60.0,
                graph_width: 40.0,
                name: 18,
                detail: 29,
                surround: 346.0,
            },
        }
    }
}

pub fn open_lines(mut ui: Ui) {
    ui.run(actions::prepare_list);
    ui.open_dialog(view);
}

fn view(world: &World) -> Element {
    let list = world.resource::<LineList>();
    let room = Room::of(world);
    let order = order(list);
    let height = world.resource::<Interface>().size.y - room.surround;
    let per_page = ((height / room.row_height) as usize).clamp(1, MOST_ROWS);
    let is_meant = |branch: &Branch| match &list.just_named {
        Some(name) => branch.line.name == *name,
        None => branch.is_present,
    };
    let meant = order.iter().position(|&index| is_meant(&list.tree[index]));
    let usual_page = meant.filter(|_| !list.shows_wins).unwrap_or(0) / per_page;
    let paging = Paging {
        page: list.page.unwrap_or(usual_page),
        per_page,
        count: order.len(),
    };
    // It keeps its height, so that no button moves when a line comes or goes.
    let mut rows = column().height(per_page as f32 * room.row_height);
    for &index in &order[paging.shown()] {
        rows = rows.with(line_row(world, list, index, &room));
    }
    if order.is_empty() {
        let words = text(say!(world, why_empty(list))).centred();
        rows = rows.centre().with(words.colour(palette::SOFT));
    }
    let pager = paging.controls(world, true, |In(page), mut list: ResMut<LineList>| {
        list.page = Some(page);
    });
    let rule = say!(world, "lines-rule", short = SHORT, most = MOST_DEAD_ENDS);
    let rule = text(rule).size(12.0).colour(palette::FAINT);
    frame(world, say!(world, "do-bookmarks"), WIDTH)
        .gap(8.0)
        .with(head(world, list))
        .with(rows)
        .with(foot(world, list).with(spacer()).maybe(pager))
        .maybe((shape(world) != Shape::Sideways).then_some(rule))
}

/// Indices into the tree.
fn order(list: &LineList) -> Vec<usize> {
    if !list.is_ready() {
        return Vec::new();
    }
    let mut order = Vec::from_iter(0..list.tree.len());
    if list.shows_wins {
        let rank = |&index: &usize| {
            let win = list.tree[index].outline.as_ref().filter(|it| it.is_won())?;
            Some(win.objective.rank(win.tally))
        };
        order.retain(|index| rank(index).is_some());
        order.sort_by_key(rank);
    }
    order
}

fn why_empty(list: &LineList) -> &'static str {
    if !list.is_ready() {
        "lines-empty.reading"
    } else if list.shows_wins {
        "lines-empty.wins"
    } else {
        "lines-empty"
    }
}

fn head(world: &World, list: &LineList) -> Element {
    let tab = |id, is_wins: bool| {
        let show = move |mut list: ResMut<LineList>| {
            list.shows_wins = is_wins;
            list.page = None;
        };
        chosen(button(say!(world, id), show), is_wins == list.shows_wins)
    };
    let tabs = [tab("lines-tree", false), tab("lines-wins", true)];
    let name = field(
        say!(world, "field-name"),
        &list.typed_name,
        |In(typed), mut list: ResMut<LineList>| list.typed_name = typed,
    );
    let label = text(say!(world, "field-name")).small().rigid();
    let bookmark = row()
        .gap(6.0)
        .with(label.colour(palette::SOFT))
        .with(name.grow().first(true).on_press(actions::add_bookmark))
        .with(primary(say!(world, "bookmark-add"), actions::add_bookmark));
    if shape(world) == Shape::Upright {
        let tabs = row().gap(4.0).with_all(tabs.map(Element::grow));
        column().gap(8.0).with(bookmark).with(tabs)
    } else {
        row()
            .gap(24.0)
            .with(row().gap(4.0).with_all(tabs))
            .with(bookmark.grow())
    }
}

fn foot(world: &World, list: &LineList) -> Element {
    let mut foot = row().wrap().gap(4.0).least_height(32.0);
    // Nothing is stored of a playtest.
    if world.resource::<Session>().source().is_some() {
        foot = foot
            .with(button(say!(world, "lines-export"), actions::export))
            .with(button(
                say!(world, "lines-import"),
                pick_levels(actions::import()),
            ));
    }
    let undelete = button(say!(world, "lines-undelete"), actions::undelete).key(Command::Undo);
    foot.maybe(
        list.has_deleted(world.resource::<Session>().key())
            .then_some(undelete),
    )
}

fn line_row(world: &World, list: &LineList, index: usize, room: &Room) -> Element {
    let branch = &list.tree[index];
    let size = Vec2::new(room.graph_width, room.row_height);
    let graph = (!list.shows_wins).then(|| row_graph(&list.tree, index, size));
    let go = blank_button()
        .grow()
        .height(room.row_height - GAP)
        .pad(8.0, 0.0);
    let go = with_words(chosen(go, branch.is_present), world, branch, room).grow();
    let go = go.on_press(closing(go_to_line.into_handler().with(branch.line.clone())));
    let compare = compare_button(world, branch, index);
    let rename = actions::ask_for_name
        .into_handler()
        .with(branch.line.clone());
    let delete = actions::delete.into_handler().with(branch.clone());
    row()
        .height(room.row_height)
        .gap(GAP)
        .maybe(graph)
        .with(go)
        .with(compare)
        .with(tool("brush", say!(world, "line-rename"), rename))
        .with(tool("trash", say!(world, "do-delete"), delete).deletes())
}

/// The present line only keeps its room.
fn compare_button(world: &World, branch: &Branch, index: usize) -> Element {
    let has_words = shape(world) != Shape::Upright;
    let width = if has_words { 84.0 } else { 30.0 };
    if branch.is_present || branch.outline.is_none() {
        return row().width(width);
    }
    let label = say!(world, "compare");
    let compare = closing(compare_with.into_handler().with(index));
    if has_words {
        button(label, compare)
            .width(width)
            .height(30.0)
            .pad(0.0, 0.0)
    } else {
        tool("compare", label, compare)
    }
}

fn with_words(button: Element, world: &World, branch: &Branch, room: &Room) -> Element {
    let marks = [
        (branch.line.is_named(), "bookmark"),
        (branch.is_record, "star"),
        (branch.line.helped, "medal_helped"),
    ];
    let marks = marks.into_iter().filter(|&(has, _)| has);
    let name = text(shortened(branch.name(world), room.name))
        .size(14.0)
        .bold();
    let name = row()
        .gap(4.0)
        .with_all(marks.map(|(_, sprite)| icon(sprite, 1.0)))
        .with(clipped(name));
    let ink = if branch.is_present {
        palette::TEXT
    } else {
        palette::SOFT
    };
    let soft = |words: String| text(words).size(12.0).one_line().colour(ink);
    let parting = soft(shortened(parting(world, branch), room.detail));
    let words = column()
        .grow()
        .with(name)
        .with(row().with(clipped(parting)));
    let Some(outline) = &branch.outline else {
        return button.with(words);
    };
    let score = text(result_words(world, outline.objective, outline.tally));
    let score = score.one_line().bold().colour(match outline.outcome {
        Outcome::Won => palette::GOLD,
        Outcome::Dead => palette::RED,
        Outcome::Unfinished => palette::TEXT,
    });
    if shape(world) == Shape::Upright {
        let sprite = outcome_sprite(outline.outcome);
        let result = row()
            .gap(4.0)
            .with(icon(sprite, 1.0))
            .with(score.size(12.0));
        return button.with(words.with(result));
    }
    let result = column()
        .rigid()
        .style(|node| node.align_items = AlignItems::End)
        .with(score.size(14.0))
        .with(soft(outcome_words(world, branch, outline)));
    button.with(words).with(result)
}

/// The first thing that it does which its parent does not.
fn parting(world: &World, branch: &Branch) -> String {
    let Some(outline) = &branch.outline else {
        return say!(world, "line-unreadable.text");
    };
    if branch.line.is_reversed() {
        return say!(world, "reverse-chip");
    }
    if branch.parent.is_none() {
        return say!(world, "line-parts.first");
    }
    match outline.choices.get(branch.fork) {
        Some(step) => say!(
            world,
            "line-parts",
            turn = step.turn,
            step = step_words(world, step)
        ),
        None if outline.is_won() && outline.objective == Objective::Hp => {
            say!(world, "line-parts.same")
        }
        None => say!(world, "line-parts.stops", turn = outline.tally.turns),
    }
}

/// With the figure that the score leaves out.
fn outcome_words(world: &World, branch: &Branch, outline: &Outline) -> String {
    let id = match outline.outcome {
        _ if branch.is_record => "line-record",
        _ if !outline.is_whole() => "line-broken",
        Outcome::Won => "line-won",
        Outcome::Dead => "line-dead",
        Outcome::Unfinished => "line-unfinished",
    };
    let outcome = say!(world, id);
    let other = match outline.objective {
        Objective::Hp => Objective::Turns,
        Objective::Turns => Objective::Hp,
        Objective::Pushes | Objective::Moves => return outcome,
    };
    let tally = Tally {
        hp: outline.hp_left(),
        ..outline.tally
    };
    format!("{outcome} · {}", result_words(world, other, tally))
}
