//! A Sokoban level turned, mirrored and with its dead squares marked, and its records in the list.

use bevy::{prelude::*, sprite_render::TilemapChunkTileData};

use crate::{
    app::{
        Navigate, Purpose,
        board::{Figure, PlayerPiece, Pointing},
        state::Screen,
        tests::{PACK, Rig},
    },
    art::SpriteId,
    level::{Collection, Level, Rules},
    rules::{Cell, Dir},
    solver::Deadlocks,
};

const CORNER: &str = "######\n#    #\n#@$ .#\n#  ###\n####\n";
/// The same after a quarter turn clockwise.
const TURNED: &str = "#####\n# @ #\n# $ #\n##  #\n #. #\n ####\n";

impl Rig {
    /// All that the board draws but the worker: its tiles, and each sprite with its place from the
    /// tilemap's middle.
    fn drawn(&self) -> (Vec<Option<u16>>, Vec<[i32; 4]>) {
        let world = self.world();
        let mut tilemaps = world
            .try_query::<(&TilemapChunkTileData, &Transform)>()
            .unwrap();
        let (tiles, middle) = tilemaps.single(world).unwrap();
        let tiles = tiles.iter().map(|it| it.map(|tile| tile.tileset_index));
        let mut sprites = world
            .try_query_filtered::<(&Sprite, &Transform), Without<PlayerPiece>>()
            .unwrap();
        let mut drawn = Vec::new();
        for (sprite, place) in sprites.iter(world) {
            let at = (place.translation - middle.translation).round().as_ivec3();
            let source = sprite.rect.unwrap().min.as_ivec2();
            drawn.push([at.x, at.y, source.x, source.y]);
        }
        drawn.sort_unstable();
        (tiles.collect(), drawn)
    }

    fn worker_faces(&self, dir: Dir) -> bool {
        let workers = self
            .world()
            .try_query_filtered::<&Figure, With<PlayerPiece>>();
        let figure = *workers.unwrap().single(self.world()).unwrap();
        figure.sprite == SpriteId::player(Rules::Sokoban, dir)
    }
}

#[test]
fn a_turned_view_is_drawn_as_the_turned_level_would_be() {
    let mut rig = Rig::play(CORNER);
    let mut turned = Rig::play(TURNED);
    rig.keys("5 3");
    turned.keys("5");
    assert_eq!(rig.drawn(), turned.drawn());
}

#[test]
fn keys_and_swipes_go_the_way_that_is_seen_and_the_moves_stay_the_levels_own() {
    let mut rig = Rig::play(PACK);
    rig.keys("3 Down");
    assert!(rig.worker_faces(Dir::Down));
    rig.keys("4 Left");
    assert!(rig.worker_faces(Dir::Left));
    assert_eq!(rig.played(), "RU");
    let from = rig.cell(1, 4);
    rig.swipe(from, from + Vec2::new(60.0, 0.0));
    assert_eq!(rig.played(), "RUD");
    rig.keys("Tab Down");
    let pointed = rig.world().resource::<Pointing>().cell;
    assert_eq!(pointed, Some(Cell::new(2, 3)));
}

#[test]
fn a_drag_in_a_turned_view_wins_the_real_level_and_the_next_is_upright() {
    let mut rig = Rig::play(PACK);
    rig.keys("3");
    let [from, to] = [rig.cell(2, 2), rig.cell(2, 5)];
    assert!(from.x == to.x && from.y < to.y);
    rig.drag(from, to);
    rig.see("Victory");
    assert_eq!(rig.played(), "RRR");
    rig.keys("n");
    rig.until("the next level", |rig| rig.session().level_number() == 2);
    rig.keys("Right");
    assert_eq!(rig.played(), "R");
}

#[test]
fn the_view_stays_turned_in_reverse_and_in_the_theatre_whose_keys_still_step() {
    let mut rig = Rig::play(PACK);
    let is_turned = |rig: &Rig| rig.cell(2, 2).x == rig.cell(2, 5).x;
    rig.keys("3 Down");
    rig.click("In reverse");
    rig.keys("Right");
    assert!(is_turned(&rig) && rig.played() == "U");
    rig.click("Forward");
    rig.keys("v");
    rig.until("the theatre", |rig| rig.screen() == Screen::Replay);
    rig.keys("End Left");
    assert!(is_turned(&rig) && rig.played().is_empty());
}

fn dead_squares(level: &Level) -> Vec<String> {
    let dead = Deadlocks::dead_squares(level);
    let mark = |row, col| if dead[Cell::new(row, col)] { 'x' } else { '-' };
    let line = |row| (1..dead.cols() - 1).map(|col| mark(row, col)).collect();
    (1..dead.rows() - 1).map(line).collect()
}

#[test]
fn dead_squares_are_by_pushes_and_in_reverse_by_pulls() {
    let file = Collection::read(b"#######\n#@ $  #\n#     #\n#   . #\n#.  $ #\n#######\n");
    let level = file.level(0).unwrap();
    assert_eq!(dead_squares(level), ["xxxxx", "----x", "----x", "----x"]);
    // Both crates start along a wall, from which no push can part them.
    let reversed = level.reversed(level.start()).unwrap();
    assert_eq!(
        dead_squares(&reversed),
        ["-----", "xxxxx", "xxxxx", "-----"]
    );
}

#[test]
fn dead_squares_are_marked_only_on_request_and_for_the_direction_of_play() {
    let mut rig = Rig::play(PACK);
    let plain = rig.drawn().1.len();
    rig.keys("5");
    assert_eq!(rig.drawn().1.len(), plain + 11);
    rig.click("In reverse");
    let marked = rig.drawn().1.len();
    rig.keys("5");
    // Every cell can be pulled from.
    assert_eq!(rig.drawn().1.len(), marked);
}

#[test]
fn the_list_has_the_fewest_pushes_and_the_fewest_moves() {
    let mut rig = Rig::with("pack.xsb", PACK, |path| {
        Navigate::file(path, None, Purpose::Play)
    });
    rig.keys("Up Down Right Right Right");
    rig.see("Victory");
    rig.keys("p");
    rig.see("Best 3 pushes, 5 moves");
}
