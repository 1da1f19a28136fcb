//! What floats over every page: notices that go away, and the tip of the thing pointed at.

use bevy::prelude::*;

use super::{El, Interface, column, icon, palette, row, text};
use crate::app::{now, pace::Pace};

const MOST: usize = 3;

#[derive(Resource, Default)]
pub(super) struct Notices(Vec<Notice>);

struct Notice {
    words: String,
    kind: Kind,
    until: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    News,
    Refusal,
    Warning,
}

pub(in crate::app) fn tell(world: &mut World, words: String) {
    post(world, words, Kind::News);
}

/// Says why something that was asked for did not happen.
pub(in crate::app) fn refuse(world: &mut World, words: String) {
    post(world, words, Kind::Refusal);
}

pub(in crate::app) fn warn(world: &mut World, words: String) {
    post(world, words, Kind::Warning);
}

fn post(world: &mut World, words: String, kind: Kind) {
    let until = now(world) + if kind == Kind::Warning { 9.0 } else { 3.0 };
    let notices = &mut world.resource_mut::<Notices>().into_inner().0;
    // Only the latest news matters, but a warning stays its time.
    notices.retain(|notice| notice.kind == Kind::Warning && notice.words != words);
    notices.push(Notice { words, kind, until });
    notices.drain(..notices.len().saturating_sub(MOST));
}

pub(super) fn expire(mut notices: ResMut<Notices>, mut pace: ResMut<Pace>, time: Res<Time<Real>>) {
    let now = time.elapsed_secs_f64();
    notices.0.retain(|notice| notice.until > now);
    notices.0.iter().for_each(|notice| pace.wake_in(notice.until - now));
}

pub(super) fn view(world: &World) -> El {
    let notice = |notice: &Notice| {
        let (sign, edge) =
            if notice.kind == Kind::News { ("check", palette::DARK_GREEN) } else { ("warning", palette::GOLD) };
        let card = row().gap(8.0).pad(12.0, 7.0).fill(palette::RAISED).edge(edge).round(6.0);
        card.style(|node| node.max_width = px(560)).with(icon(sign, 1.0)).with(text(&notice.words).size(14.0))
    };
    let notices = world.resource::<Notices>().0.iter().map(notice);
    let stack = column().gap(6.0).pad(0.0, 46.0).style(|node| node.align_items = AlignItems::Center).with_all(notices);
    column().with(stack).maybe(tip(world))
}

/// Beside its element, on the side that has the room.
fn tip(world: &World) -> Option<El> {
    let interface = world.resource::<Interface>();
    let target = interface.target(interface.hovered)?;
    let (words, rect) = (target.behaviour.tip.as_ref()?, Interface::rect(world, target.entity)?);
    let (min, max, size) = (rect.min / interface.scale, rect.max / interface.scale, interface.size);
    let card =
        column().pad(8.0, 5.0).fill(palette::BACKGROUND).edge(palette::FAINT).round(4.0).with(text(words).small());
    Some(card.style(|node| {
        (node.position_type, node.max_width) = (PositionType::Absolute, px(260));
        if min.x < size.x / 2.0 {
            node.left = px(min.x)
        } else {
            node.right = px(size.x - max.x)
        }
        if min.y < size.y / 2.0 { node.top = px(max.y + 4.0) } else { node.bottom = px(size.y - min.y + 4.0) }
    }))
}
