//! Draws the game: what stands on the board, and what each fight would cost.

use bevy::prelude::*;

use super::{Motion, Session, motion::facing};
use crate::{
    app::{
        Screen,
        board::{Pointing, Stage, middle},
        ui::palette,
    },
    art::{Sprite, TILE},
    level::Occupant,
    rules::{Accessory, Cell, Fight, Hero, Item},
    turn::Outcome,
};

/// What is drawn over what.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::app) enum Layer {
    Ground,
    Under,
    Things,
    Over,
    Effects,
}

pub(super) fn set_stage(mut stage: Stage, session: Res<Session>, motion: Res<Motion>, pointing: Res<Pointing>) {
    let (game, draft, now) = (session.game(), session.level().draft(), stage.now());
    let looking = pointing.cell.filter(|_| pointing.by_keys);
    stage.viewport.frame(session.id, draft, looking.map_or_else(|| motion.player(game, now), middle));
    stage.lay(session.edition, draft);
    stage.chart(session.revision, draft, |cell| game.occupant(cell));
    let revives = |occupant: &Occupant| *occupant == Occupant::Box(Item::Accessory(Accessory::Reincarnation));
    let in_view = stage.viewport.visible_cells().any(|cell| game.occupant(cell).is_some_and(revives));
    if in_view || game.hero().is_some_and(|hero| hero.worn.has(Accessory::Reincarnation)) {
        stage.canvas.mark(game.level().start(), "start", Color::WHITE);
    }
    if motion.progress(now) < 1.0 || now < motion.settled && game.is_over() || motion.banner.is_some() {
        stage.pace.stir();
    }
}

pub(super) fn draw_things(
    mut stage: Stage,
    session: Res<Session>,
    motion: Res<Motion>,
    pointing: Res<Pointing>,
    screen: Res<State<Screen>>,
) {
    let (game, level, now, beat) = (session.game(), session.level(), stage.now(), stage.pace.beat);
    let sliding = motion.sliding_crate(game, now);
    let things: Vec<(Cell, &Occupant)> =
        stage.viewport.visible_cells().filter_map(|cell| Some((cell, game.occupant(cell)?))).collect();
    for &(cell, occupant) in &things {
        let at = sliding.filter(|&(to, _)| to == cell).map_or(middle(cell), |(_, at)| at);
        let sprite = Sprite::occupant(occupant, level.rules(), level.terrain()[cell]);
        stage.canvas.sprite(at, sprite.cell(beat + usize::from(cell.row ^ cell.col)), Color::WHITE);
    }
    let is_for_show = *screen.get() == Screen::Title;
    if let Some(hero) = game.hero().filter(|_| !game.is_over() && !is_for_show) {
        things.into_iter().for_each(|(cell, occupant)| forecast(&mut stage, hero, cell, occupant));
    }
    if stage.viewport.is_partial() && !is_for_show {
        // Among hundreds of monsters the hero would be hard to find.
        let cell = Rect::from_center_size(motion.player(game, now), Vec2::splat(1.125));
        stage.canvas.block(cell.center(), Vec2::splat(TILE as f32), palette::DARK_BLUE.with_alpha(0.5));
        stage.canvas.outline(cell, palette::BLUE);
    }
    let is_buried = game.outcome() == Outcome::Dead && motion.progress(now) >= 1.0;
    let player = if is_buried { "grave".into() } else { Sprite::player(level.rules(), facing(&session)) };
    stage.canvas.sprite(motion.player(game, now), player.cell(beat), Color::WHITE);
    if let Some(cell) = pointing.cell {
        stage.canvas.mark(cell, "cursor", if pointing.by_keys { palette::GOLD } else { palette::TEXT });
    }
}

fn forecast(stage: &mut Stage, mut hero: Hero, cell: Cell, occupant: &Occupant) {
    match occupant {
        Occupant::Monster(monster) => {
            let fight = Fight::new(&hero, &monster.foe);
            let (ink, plate) = match fight.cost() {
                _ if !fight.won() => (Color::WHITE, Some(palette::DARK_RED)),
                0 => (palette::GREEN, None),
                cost if cost * 2 >= fight.hp_before.into() => (palette::GOLD, None),
                _ => (palette::TEXT, None),
            };
            stage.canvas.badge(&stage.viewport, cell, "", fight.cost(), ink, plate);
            if !fight.won() && stage.viewport.scale() >= 2.0 {
                stage.canvas.flag(cell, "skull");
            }
        }
        &Occupant::Box(item) => {
            if let Item::Weapon(value) | Item::Armor(value) = item {
                stage.canvas.badge(&stage.viewport, cell, "+", value.into(), palette::BLUE, None);
            }
            if hero.take(item).is_loss() && stage.viewport.scale() >= 2.0 {
                stage.canvas.flag(cell, "warning");
            }
        }
        Occupant::Player | Occupant::Crate => {}
    }
}
