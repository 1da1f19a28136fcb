//! The level's own words, its theme and its size.

use bevy::prelude::*;

use super::{
    analysis::Analysis,
    document::Document,
    paints::ground,
    tools::{Editor, Panels},
};
use crate::{
    app::{
        assets::{HasWords, id_of},
        library::Recent,
        platform::Persistent,
        ui::{Element, IntoHandler, Ui, blank_button, caption, chosen, column, field, palette, row, text, tool},
    },
    art::theme_of,
    level::{Cause, Info, Spot, Theme},
    rules::{Cell, Terrain},
};

/// In the order that a draft is resized by.
const SIDES: [&str; 4] = ["side-left", "side-right", "side-top", "side-bottom"];

impl Editor<'_> {
    /// Moves one side of the floor on show out or in by a cell. A wall along that side moves with it.
    pub fn resize(&mut self, side: usize, outward: i32) -> Result<(), Cause> {
        self.let_go();
        let old = self.draft().part(self.floor());
        let rows = old.terrain.rows();
        let cols = old.terrain.cols();
        let length = [cols, rows][side / 2].saturating_add_signed(outward as isize);
        if length == 0 {
            return Ok(());
        }
        let depth = |cell: Cell, rows: usize, cols: usize| {
            let row = usize::from(cell.row);
            let col = usize::from(cell.col);
            [col, cols - 1 - col, row, rows - 1 - row][side]
        };
        let mut rim = old.terrain.cells().filter(|&cell| depth(cell, rows, cols) == 0);
        let is_walled = length > 2 && rim.all(|cell| old.terrain[cell] == Terrain::Wall);
        let growth = std::array::from_fn(|each| if each == side { outward } else { 0 });
        let mut new = old.resized(growth, Terrain::Floor);
        let rows = new.terrain.rows();
        let cols = new.terrain.cols();
        for cell in new.terrain.cells().filter(|_| is_walled) {
            match depth(cell, rows, cols) {
                0 => new.put(cell, Terrain::Wall, None),
                1 if outward > 0 && !new.terrain.is_edge(cell) => new.put(cell, Terrain::Floor, None),
                _ => {}
            }
        }
        self.change_floors(|floors, shown| floors[*shown] = new)
    }
}

fn resize(In((side, outward)): In<(usize, i32)>, mut editor: Editor, mut ui: Ui) {
    let before = editor.draft().occupants.len();
    editor.resize(side, outward).unwrap_or_else(|cause| ui.refuse(cause.message(ui.words())));
    let count = before.saturating_sub(editor.draft().occupants.len());
    if count > 0 {
        ui.refuse(say!(ui, "cut-away", count = count));
    }
}

pub fn view(world: &World) -> Element {
    let draft = world.resource::<Document>().draft();
    let floor = draft.floor(world.resource::<Panels>().floor);
    let line = |id: &'static str, value: &str, part: fn(&mut Info) -> &mut String| {
        let typed = move |In(typed): In<String>, mut document: ResMut<Document>, mut recent: Persistent<Recent>| {
            if id == "field-author" {
                let author = typed.trim().to_owned();
                recent.change(move |recent| recent.author.clone_from(&author));
            }
            document.history.edit(Some((id, None)), |draft| *part(&mut draft.info) = typed);
        };
        column()
            .gap(2.0)
            .rigid()
            .with(caption(say!(world, id)))
            .with(field(say!(world, id), value, typed).lines(if id == "field-hint" { 4 } else { 1 }))
    };
    let theme = |theme: Theme| {
        let pick = move |mut editor: Editor| editor.edit(|draft| draft.info.theme = Some(theme));
        let button = blank_button().width(33.0).height(33.0).pad(0.0, 0.0).centre().with(ground(
            world,
            theme,
            Terrain::Wall,
            24.0,
        ));
        chosen(button, theme == theme_of(draft)).tip(say!(world, id_of("theme", theme))).on_press(pick)
    };
    let side = |(side, id): (usize, &str)| {
        let step = |sprite, tip, outward| {
            tool(sprite, say!(world, tip), resize.into_handler().with((side, outward))).width(26.0).height(26.0)
        };
        let name = text(say!(world, id)).small().one_line().colour(palette::SOFT).grow();
        row().width(103.0).gap(2.0).with(name).with(step("minus", "shrink", -1)).with(step("plus", "widen", 1))
    };
    let stored = match draft.info.par {
        Some(_) if world.resource::<Analysis>().problems.iter().any(|problem| problem.spot == Spot::Par) => {
            say!(world, "stored-broken")
        }
        Some(par) => say!(world, "stored-route", count = draft.info.moves.len(), par = par),
        None => say!(world, "stored-moves", count = draft.info.moves.len()),
    };
    let forget = |mut editor: Editor| editor.edit(|draft| (draft.info.moves, draft.info.par) = (Vec::new(), None));
    let forget = (!draft.info.moves.is_empty() || draft.info.par.is_some())
        .then(|| tool("cross", say!(world, "forget-route"), forget));
    (column().gap(6.0))
        .with(line("field-title", &draft.info.title, |info| &mut info.title))
        .with(line("field-author", &draft.info.author, |info| &mut info.author))
        .with(line("field-hint", &draft.info.hint, |info| &mut info.hint))
        .with(caption(say!(world, "theme")))
        .with(row().gap(3.0).rigid().with_all(Theme::ALL.map(theme)))
        .with(caption(say!(world, "size-of", cols = floor.cols, rows = floor.rows)))
        .with(
            row()
                .wrap()
                .rigid()
                .style(|node| (node.row_gap, node.column_gap) = (px(4), px(10)))
                .with_all(SIDES.into_iter().enumerate().map(side)),
        )
        .with(row().height(34.0).gap(6.0).with(text(stored).small().colour(palette::SOFT).grow()).maybe(forget))
}
