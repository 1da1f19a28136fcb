//! What stands on the board: the hero, monsters, boxes, crates, doors, shops and signs, each an entity.

use bevy::{prelude::*, render::renderer::RenderAdapterInfo, sprite::Anchor, window::WindowEvent};

use super::{
    geometry::{Orientation, middle},
    sheets::{BoardSheets, SheetsVersion},
    stamp::Layer,
    viewport::{Viewport, on_whole_pixels},
};
use crate::{
    app::{
        assets::{OwnPictures, Redraw, TintedSprites},
        settings::Settings,
        state::{Phase, Screen, changed},
    },
    art::{SpriteId, TILE},
    level::Occupant,
    rules::Cell,
};

/// The idle animation changes frame this often, in seconds.
const BEAT: f64 = 0.5;
/// Nothing moves for show in a window that has been left alone for this many seconds.
const LIVELY_SECONDS: f64 = 60.0;
/// Without a graphics card each frame costs the processor dearly, so the idle animation stops much
/// sooner.
const SOFTWARE_IDLE_SECONDS: f64 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Idle>()
        .add_systems(Update, keep_time.before(Phase::Advance));
    app.add_systems(PostUpdate, (show_figures, place).in_set(Phase::Present));
}

/// A thing that `BoardView` keeps in step with its cell.
#[derive(Component)]
pub struct Piece(pub Occupant);

#[derive(Component)]
pub struct PlayerPiece;

#[derive(Component)]
pub struct MonsterPiece;

#[derive(Component)]
pub struct BoxPiece;

#[derive(Component)]
pub struct CratePiece;

#[derive(Component, Clone, Copy, PartialEq)]
pub struct OnCell(pub Cell);

/// Where its middle is drawn, in cells. It differs from its cell only while it moves.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Transform, Visibility)]
pub struct Position(pub Vec2);

/// What it looks like.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Sprite, Anchor::TOP_LEFT)]
pub struct Figure {
    pub sprite: SpriteId,
    /// Counted from the sprite's first.
    pub frame: usize,
}

impl Figure {
    pub fn new(sprite: impl Into<SpriteId>) -> Self {
        Self {
            sprite: sprite.into(),
            frame: 0,
        }
    }
}

#[derive(Resource, Default)]
pub struct Idle {
    /// Whether things may move just for show: the window is in use and motion is not reduced.
    pub lively: bool,
    last_input: f64,
    beat: usize,
}

pub fn spawn_piece<'a>(
    commands: &'a mut Commands,
    screen: Screen,
    cell: Cell,
    thing: &Occupant,
) -> EntityCommands<'a> {
    let layer = if *thing == Occupant::Player {
        Layer::Player
    } else {
        Layer::Pieces
    };
    let mut piece = commands.spawn((
        OnCell(cell),
        Position(middle(cell)),
        layer.transform(),
        DespawnOnExit(screen),
    ));
    match thing {
        Occupant::Player => piece.insert((Name::new("Player"), PlayerPiece)),
        Occupant::Monster(monster) => {
            piece.insert((Name::new(monster.name.to_string()), MonsterPiece))
        }
        Occupant::Box(_) => piece.insert((Name::new("Box"), BoxPiece)),
        Occupant::Crate => piece.insert((Name::new("Crate"), CratePiece)),
        Occupant::Door(_) => piece.insert(Name::new("Door")),
        Occupant::Shop(_) => piece.insert(Name::new("Shop")),
        Occupant::Sign(_) => piece.insert(Name::new("Sign")),
    };
    piece
}

fn keep_time(
    mut idle: ResMut<Idle>,
    idlers: Query<(), Or<(With<PlayerPiece>, With<MonsterPiece>)>>,
    window: Single<&Window>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    adapter: Option<Res<RenderAdapterInfo>>,
    mut inputs: MessageReader<WindowEvent>,
    gamepads: Query<&Gamepad>,
    mut redraw: ResMut<Redraw>,
) {
    if inputs.read().count() > 0
        || gamepads
            .iter()
            .any(|pad| pad.get_pressed().next().is_some())
    {
        idle.last_input = time.elapsed_secs_f64();
    }
    let alone = time.elapsed_secs_f64() - idle.last_input;
    idle.lively = window.focused && !settings.reduced_motion && alone < LIVELY_SECONDS;
    let is_software =
        adapter.is_some_and(|adapter| adapter.device_type == wgpu_types::DeviceType::Cpu);
    if idle.lively && !idlers.is_empty() && (!is_software || alone < SOFTWARE_IDLE_SECONDS) {
        let beats = time.elapsed_secs_f64() / BEAT;
        idle.beat = beats as usize;
        redraw.request_in(BEAT * (1.0 - beats.fract()));
    }
}

fn show_figures(
    mut figures: Query<(
        Ref<Figure>,
        Option<&OnCell>,
        Option<&Piece>,
        Has<PlayerPiece>,
        &mut Sprite,
    )>,
    idle: Res<Idle>,
    sheets: Res<BoardSheets>,
    pictures: Res<OwnPictures>,
    tints: Res<TintedSprites>,
    mut shown: Local<(usize, SheetsVersion, u64, u64)>,
) {
    let now = (idle.beat, sheets.version, pictures.revision, tints.revision);
    let is_stale = changed(&mut *shown, now);
    for (figure, cell, piece, is_player, mut sprite) in &mut figures {
        if !is_stale && !figure.is_changed() {
            continue;
        }
        // Neighbours bob in turn.
        let phase = match cell {
            Some(OnCell(cell)) if !is_player => usize::from(cell.row ^ cell.col),
            _ => 0,
        };
        let monster = piece.and_then(|piece| piece.0.monster());
        let own =
            monster.and_then(|it| pictures.of(it).or_else(|| tints.of(it, idle.beat + phase)));
        sprite.rect = own
            .is_none()
            .then(|| sheets.rect(figure.sprite.cell(idle.beat + phase) + figure.frame));
        sprite.image = own.unwrap_or_else(|| sheets.sprites.clone());
        sprite.custom_size = Some(Vec2::splat(TILE as f32));
    }
}

fn place(
    mut things: Query<(Ref<Position>, &mut Transform)>,
    viewport: Res<Viewport>,
    mut placed_for: Local<(f32, Orientation)>,
) {
    let scale = viewport.scale();
    let is_other_view = changed(&mut *placed_for, (scale, viewport.orientation));
    for (position, mut transform) in &mut things {
        if is_other_view || position.is_changed() {
            let corner = viewport.orientation.place(position.0) - 0.5;
            transform.translation = on_whole_pixels(corner, scale).extend(transform.translation.z);
        }
    }
}
