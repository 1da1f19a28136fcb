//! The game on the board, with what each fight would cost.

use bevy::prelude::*;

use super::{motion::Protagonist, session::Session};
use crate::{
    app::{
        board::{
            Badge, BoardScene, BoardView, BoxPiece, Figure, Lunge, Number, Overlay, Piece, Pointing, Position, Slide,
            Stamp, Viewport, bounds_of, middle,
        },
        ui::palette,
    },
    art::{Fixture, SpriteId, TILE},
    level::Occupant,
    rules::{Accessory, Fight, Hero, Item},
    turn::Outcome,
};

pub fn show(
    session: Res<Session>,
    pointing: Res<Pointing>,
    mut hero: Query<
        (&Position, &mut Figure, &mut Visibility, Has<Slide>, Has<Lunge>),
        (With<Protagonist>, Without<Piece>),
    >,
    mut board: BoardView,
) {
    let Ok((&Position(position), mut figure, mut visibility, slides, lunges)) = hero.single_mut() else { return };
    let (game, level) = (session.game(), session.level());
    let is_buried = game.outcome() == Outcome::Dead && !slides && !lunges;
    figure.set_if_neq(Figure::new(if is_buried {
        "grave".into()
    } else {
        SpriteId::player(level.rules(), session.facing())
    }));
    let floor = level.draft().floor(session.shown_floor());
    let is_here = bounds_of(floor).contains(position);
    visibility.set_if_neq(if is_here { Visibility::Inherited } else { Visibility::Hidden });
    let pointed = pointing.cell.filter(|&cell| pointing.by_keys && floor.contains(cell));
    let focus = pointed.map_or(if is_here { position } else { bounds_of(floor).center() }, middle);
    let scene = BoardScene {
        subject: session.id,
        draft: level.draft(),
        floor,
        edition: session.edition,
        revision: session.revision,
        focus,
    };
    board.show(scene, |cell| game.occupant(cell), |cell| Fixture::in_game(game, cell));
}

/// Where Reincarnation would bring the hero back to.
pub fn mark_start(session: Res<Session>, boxes: Query<&Piece, With<BoxPiece>>, mut overlay: ResMut<Overlay>) {
    let in_view = boxes.iter().any(|piece| piece.0 == Occupant::Box(Item::Accessory(Accessory::Reincarnation)));
    if in_view || session.game().hero().is_some_and(|hero| hero.worn.has(Accessory::Reincarnation)) {
        overlay.under.mark(session.level().start(), "start", Color::WHITE);
    }
}

pub fn mark_hero(
    hero: Single<&Position, With<Protagonist>>,
    viewport: Res<Viewport>,
    pointing: Res<Pointing>,
    mut overlay: ResMut<Overlay>,
) {
    // Among hundreds of monsters the hero would be hard to find.
    if viewport.is_partial() {
        overlay.under.add([Stamp::block(hero.0, Vec2::splat(TILE as f32), palette::DARK_BLUE.with_alpha(0.5))]);
        overlay.over.outline(Rect::from_center_size(hero.0, Vec2::splat(1.125)), palette::BLUE);
    }
    pointing.draw(&mut overlay.over);
}

pub fn forecast(
    session: Res<Session>,
    mut pieces: Query<(Ref<Piece>, &mut Badge)>,
    mut shown_for: Local<Option<Hero>>,
) {
    let hero = session.game().hero().filter(|_| !session.game().is_over());
    let changed = std::mem::replace(&mut *shown_for, hero) != hero;
    for (piece, mut badge) in pieces.iter_mut().filter(|(piece, _)| changed || piece.is_added()) {
        badge.set_if_neq(hero.map(|hero| badge_for(hero, &piece.0)).unwrap_or_default());
    }
}

fn badge_for(mut hero: Hero, thing: &Occupant) -> Badge {
    match thing {
        Occupant::Monster(monster) => {
            let fight = Fight::new(&hero, &monster.foe);
            let number = match fight.cost() {
                cost if !fight.won() => Number { plate: palette::DARK_RED, ..Number::new("", cost, Color::WHITE) },
                0 => Number::new("", 0_u32, palette::GREEN),
                cost => Number::new(
                    "",
                    cost,
                    if cost * 2 >= fight.hp_before.into() { palette::GOLD } else { palette::TEXT },
                ),
            };
            Badge { number: Some(number), flag: (!fight.won()).then_some("skull"), floats: false }
        }
        &Occupant::Box(item) => Badge { flag: hero.take(item).is_loss().then_some("warning"), ..Badge::of_item(item) },
        Occupant::Player | Occupant::Crate | Occupant::Door(_) => Badge::default(),
    }
}
