//! The route beside a game. A click on a row opens the editor there.

use bevy::prelude::*;

use super::{
    columns::Figure,
    list::{Columns, Scroll, row_height, row_view, rule},
    opening::open_editor,
    state::Route,
};
use crate::{
    app::{
        game::Session,
        screens::play::walking::Walker,
        ui::{
            Element, IntoHandler, PointerAction, PointerEvent, Ui, column, is_touched, palette,
            row, scroll_bar,
        },
    },
    level::Objective,
};

const WIDTH: f32 = 228.0;

pub fn brief_list(world: &World) -> Element {
    let Some(route) = world.get_resource::<Route>() else {
        return row();
    };
    let scroll = world.resource::<Scroll>();
    let figure = match route.outline.objective {
        Objective::Hp | Objective::Turns => Figure::Hp,
        Objective::Pushes | Objective::Moves => Figure::Pushes,
    };
    let columns = Columns::new(&[figure], route, WIDTH);
    let next = route.row_at(world.resource::<Session>().game().turns());
    let is_touched = is_touched(world);
    let mut rows = column().grow();
    for index in (scroll.first..route.rows.len()).take(scroll.rows) {
        let follow = move |In(pointer): In<PointerEvent>,
                           mut scroll: ResMut<Scroll>,
                           mut ui: Ui| {
            match pointer.action {
                PointerAction::Wheel(notches) => scroll.by_wheel(notches, is_touched),
                PointerAction::Press(MouseButton::Left) => ui.run(go_to.into_handler().with(index)),
                _ => {}
            }
        };
        let view = row_view(world, route, index, &columns).height(row_height(world));
        let here = (index == next).then(|| rule(palette::BLUE));
        rows = rows.with(view.maybe(here).on_pointer(follow));
    }
    let bar = scroll_bar(scroll.first, scroll.rows, route.rows.len());
    row().grow().stretch().gap(4.0).with(rows).with(bar)
}

fn go_to(In(row): In<usize>, route: Res<Route>, mut walker: Walker, mut ui: Ui) {
    if !walker.session.is_reversed() {
        return ui.run(open_editor.into_handler().with(Some(row)));
    }
    walker.end_walk();
    let decision = route.outline.decisions.get(route.decisions_of(row).start);
    let turn = decision.map_or(usize::MAX, |decision| decision.before);
    walker.session.jump(|timeline| timeline.seek(turn));
}
