//! What floats over every page: notices that go away, and the tip of the thing pointed at.

use bevy::prelude::*;

use super::{
    page::{
        element::{Element, column, icon, row, text},
        interface::Interface,
    },
    palette,
};
use crate::app::{
    assets::Redraw,
    state::{Notice, NoticeKind, Phase, current_screen},
};

const MOST: usize = 3;
/// What is kept free at each side of the window.
const MARGIN: f32 = 6.0;
const WIDEST_NOTICE: f32 = 560.0;
const WIDEST_TIP: f32 = 260.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shown>()
        .add_systems(Update, post.in_set(Phase::Animate));
}

impl Notice {
    /// How long one is on show, unless it is a warning.
    pub const SECONDS: f64 = 3.0;
}

const SECONDS_FOR_A_WARNING: f64 = 9.0;

#[derive(Resource, Default)]
struct Shown(Vec<Timed>);

struct Timed {
    notice: Notice,
    until: f64,
}

fn post(
    mut posted: MessageReader<Notice>,
    mut shown: ResMut<Shown>,
    mut redraw: ResMut<Redraw>,
    time: Res<Time<Real>>,
) {
    let now = time.elapsed_secs_f64();
    for new in posted.read() {
        // Only the latest news matters, but a warning stays its time.
        shown
            .0
            .retain(|old| old.notice.kind == NoticeKind::Warning && old.notice.words != new.words);
        let seconds = if new.kind == NoticeKind::Warning {
            SECONDS_FOR_A_WARNING
        } else {
            Notice::SECONDS
        };
        shown.0.push(Timed {
            notice: new.clone(),
            until: now + seconds,
        });
    }
    let surplus = shown.0.len().saturating_sub(MOST);
    shown.0.drain(..surplus);
    shown.0.retain(|timed| timed.until > now);
    for timed in &shown.0 {
        redraw.request_in(timed.until - now);
    }
}

pub fn view(world: &World) -> Element {
    // They stay readable where a page is shrunk to fit.
    let size = 14.0 / world.resource::<UiScale>().0.min(1.0);
    let room = world.resource::<Interface>().size.x - 2.0 * MARGIN;
    let cards = world
        .resource::<Shown>()
        .0
        .iter()
        .map(|timed| card(&timed.notice, size, room));
    // Over a game they lie on its title, and elsewhere they keep clear of the bar at the top.
    let top = if current_screen(world).shows_game() {
        3.0
    } else {
        46.0
    };
    let stack = column()
        .gap(6.0)
        .pad(MARGIN, top)
        .style(|node| node.align_items = AlignItems::Center)
        .with_all(cards);
    column().with(stack).maybe(tip(world))
}

fn card(notice: &Notice, size: f32, room: f32) -> Element {
    let (sign, edge) = match notice.kind {
        NoticeKind::Info => ("check", palette::DARK_GREEN),
        NoticeKind::Refusal | NoticeKind::Warning => ("warning", palette::GOLD),
    };
    row()
        .gap(8.0)
        .pad(12.0, 7.0)
        .fill(palette::RAISED)
        .edge(edge)
        .round(6.0)
        .style(|node| node.max_width = px(WIDEST_NOTICE.min(room)))
        .with(icon(sign, 1.0))
        .with(text(&notice.words).size(size))
}

/// Beside its element, on the side that has the room.
fn tip(world: &World) -> Option<Element> {
    let interface = world.resource::<Interface>();
    let target = interface.target(interface.hovered)?;
    let words = target.behaviour.tip.as_ref()?;
    let rect = Interface::rect(world, target.entity)?;
    let min = rect.min / interface.scale;
    let max = rect.max / interface.scale;
    let size = interface.size;
    let card = column()
        .pad(8.0, 5.0)
        .fill(palette::BACKGROUND)
        .edge(palette::FAINT)
        .round(4.0)
        .with(text(words).small());
    Some(card.style(|node| {
        node.position_type = PositionType::Absolute;
        if min.x < size.x / 2.0 {
            node.left = px(min.x);
            node.max_width = px(WIDEST_TIP.min(size.x - min.x - MARGIN));
        } else {
            node.right = px(size.x - max.x);
            node.max_width = px(WIDEST_TIP.min(max.x - MARGIN));
        }
        if min.y < size.y / 2.0 {
            node.top = px(max.y + 4.0);
        } else {
            node.bottom = px(size.y - min.y + 4.0);
        }
    }))
}
