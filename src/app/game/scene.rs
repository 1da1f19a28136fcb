//! The game on the board, with what each fight would cost.

use bevy::prelude::*;

use super::{
    feedback::motion::Protagonist,
    inspector::cards::{cost_colour, is_dear, outcome_mark},
    planning::Planning,
    session::Session,
};
use crate::{
    app::{
        board::{
            Badge, BoardScene, BoardView, BoxPiece, Figure, Lunge, Number, OnCell, Overlay, Piece,
            Pointing, Position, Slide, Stamp, Viewport, bounds_of, mark_hazards, middle,
        },
        state::changed,
        ui::palette,
    },
    art::{Fixture, SpriteId, TILE},
    level::Occupant,
    rules::{Accessory, Cell, Fight, Forecast, Hero, Item},
    turn::{Game, Outcome},
};

pub fn show(
    session: Res<Session>,
    pointing: Res<Pointing>,
    mut hero: Query<
        (
            &Position,
            &mut Figure,
            &mut Visibility,
            Has<Slide>,
            Has<Lunge>,
        ),
        (With<Protagonist>, Without<Piece>),
    >,
    mut board: BoardView,
) {
    let Ok((&Position(position), mut figure, mut visibility, slides, lunges)) = hero.single_mut()
    else {
        return;
    };
    let game = session.game();
    let level = session.level();
    let is_buried = game.outcome() == Outcome::Dead && !slides && !lunges;
    let facing = board.viewport.orientation.dir(session.facing());
    figure.set_if_neq(Figure::new(if is_buried {
        "grave".into()
    } else {
        SpriteId::player(level.rules(), facing)
    }));
    let floor = level.draft().floor(session.shown_floor());
    let is_here = bounds_of(floor).contains(position);
    visibility.set_if_neq(if is_here {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
    let pointed = pointing
        .cell
        .filter(|&cell| pointing.by_keys && floor.contains(cell));
    let focus = pointed.map_or(
        if is_here {
            position
        } else {
            bounds_of(floor).center()
        },
        middle,
    );
    let scene = BoardScene {
        subject: session.id(),
        draft: level.draft(),
        folder: session.picture_folder(),
        floor,
        edition: session.edition(),
        revision: session.revision(),
        focus,
    };
    board.show(
        scene,
        |cell| game.occupant(cell),
        |cell| Fixture::in_game(game, cell),
    );
}

/// Where Reincarnation would bring the hero back to.
pub fn mark_start(
    session: Res<Session>,
    boxes: Query<&Piece, With<BoxPiece>>,
    mut overlay: ResMut<Overlay>,
) {
    let in_view = boxes
        .iter()
        .any(|piece| piece.0 == Occupant::Box(Item::Accessory(Accessory::Reincarnation)));
    if in_view
        || session
            .game()
            .hero()
            .is_some_and(|hero| hero.worn.has(Accessory::Reincarnation))
    {
        overlay
            .under
            .mark(session.level().start(), "start", Color::WHITE);
    }
}

/// The edge of the board blocks like a wall, so where there is none it gets a rim.
pub fn mark_edge(session: Res<Session>, viewport: Res<Viewport>, mut overlay: ResMut<Overlay>) {
    let terrain = session.level().terrain();
    let floor = session.level().draft().floor(session.shown_floor());
    let is_on_rim = |cell: &Cell| {
        cell.neighbours()
            .into_iter()
            .any(|next| !floor.contains(next))
    };
    if viewport
        .visible_cells()
        .filter(is_on_rim)
        .any(|cell| terrain.is_open(cell))
    {
        for (out, colour) in [(1.0, palette::FAINT), (2.0, palette::EDGE)] {
            overlay
                .under
                .outline(viewport.bounds().inflate(out / TILE as f32), colour);
        }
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
        overlay.under.add([Stamp::block(
            hero.0,
            Vec2::splat(TILE as f32),
            palette::DARK_BLUE.with_alpha(0.5),
        )]);
        overlay.over.outline(
            Rect::from_center_size(hero.0, Vec2::splat(1.125)),
            palette::BLUE,
        );
    }
    pointing.draw(&mut overlay.over);
}

pub fn show_hazards(session: Res<Session>, viewport: Res<Viewport>, mut overlay: ResMut<Overlay>) {
    let game = session.game();
    if session.level().is_tower()
        && let Some(hero) = game.hero()
    {
        mark_hazards(
            &mut overlay,
            &viewport,
            |cell| game.terrain(cell),
            |cell| game.occupant(cell),
            |damage| hero.trap_damage_with_dexterity(damage),
        );
    }
}

pub fn forecast(
    session: Res<Session>,
    planning: Res<Planning>,
    pointing: Res<Pointing>,
    mut pieces: Query<(Ref<Piece>, &OnCell, &mut Badge)>,
    mut shown_for: Local<Option<(Hero, Hero)>>,
) {
    let real = session.game().living_hero();
    let heroes = real.zip(planning.what_if(session.game(), &pointing));
    let is_other_hero = changed(&mut *shown_for, heroes);
    for (piece, &OnCell(cell), mut badge) in &mut pieces {
        if is_other_hero || piece.is_added() {
            badge.set_if_neq(
                heroes
                    .map(|(hero, imagined)| {
                        badge_for(session.game(), cell, hero, imagined, &piece.0)
                    })
                    .unwrap_or_default(),
            );
        }
    }
}

/// A cost that would be another for the `imagined` hero shows as that, on a plate of its own
/// colour.
fn badge_for(game: &Game, cell: Cell, mut hero: Hero, imagined: Hero, thing: &Occupant) -> Badge {
    match thing {
        Occupant::Monster(monster) => {
            let now = Fight::new(&hero, &monster.foe).cost();
            let forecast = Forecast::new(&imagined, &monster.foe);
            let cost = forecast.fight.cost();
            let is_won = forecast.fight.won();
            let plate = match cost.cmp(&now) {
                std::cmp::Ordering::Less => Some(palette::DARK_BLUE),
                std::cmp::Ordering::Greater => Some(palette::DARK_RED),
                std::cmp::Ordering::Equal => (!is_won).then_some(palette::DARK_RED),
            };
            let mut plain = Number::new("", cost, cost_colour(&forecast.fight));
            // Dark on light, so that it stands out without its colour too.
            if is_dear(&forecast.fight) {
                std::mem::swap(&mut plain.ink, &mut plain.plate);
            }
            let number = plate.map_or(plain, |plate| Number {
                plate,
                ink: Color::WHITE,
                ..plain
            });
            let flag = outcome_mark(&forecast, &monster.foe);
            Badge {
                number: forecast.fight.can_hurt().then_some(number),
                flag,
                ..Badge::of(thing)
            }
        }
        &Occupant::Box(item) => {
            let mut badge = Badge::of(thing);
            // Gear takes the place of what is worn, so it adds only the difference.
            let worn = match item {
                Item::Weapon(_) => hero.weapon,
                Item::Armor(_) => hero.armor,
                Item::Accessory(_)
                | Item::Key(_)
                | Item::Potion(_)
                | Item::AttackGem(_)
                | Item::DefenseGem(_)
                | Item::WardGem(_) => 0,
            };
            if let Some(number) = &mut badge.number {
                number.sign = if number.value < worn.into() { "-" } else { "+" };
                number.value = number.value.abs_diff(worn.into());
            }
            badge.flag = hero.take(item).is_loss().then_some("warning");
            badge
        }
        Occupant::Shop(_) => {
            let price = game.price(cell).unwrap_or(0);
            let ink = if hero.can_pay(price) {
                palette::GOLD
            } else {
                palette::FAINT
            };
            Badge {
                number: Some(Number::new("", price, ink)),
                ..Badge::of(thing)
            }
        }
        Occupant::Player | Occupant::Crate | Occupant::Door(_) | Occupant::Sign(_) => {
            Badge::default()
        }
    }
}
