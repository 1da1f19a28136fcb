//! Tells of each colour of gate that has opened or shut. Whether one is open follows from the
//! plates alone.

use bevy_ecs::prelude::*;

use crate::{
    rules::{Colour, Terrain},
    turn::{
        board::Board,
        components::{Player, Position},
        history::{happening::Happening, journal::Journal},
        standing::Standing,
        tiles::Plate,
    },
};

pub(crate) fn follow_plates(
    player: Single<&Position, With<Player>>,
    plates: Query<&Plate>,
    board: Res<Board>,
    mut standing: ResMut<Standing>,
    mut journal: ResMut<Journal>,
) {
    let plate = board.tile(player.0).and_then(|tile| plates.get(tile).ok());
    let underfoot = plate.map_or(Terrain::Floor, |plate| Terrain::Plate(plate.0));
    for colour in Colour::ALL {
        let open = standing.bare_plates.opens(colour, underfoot);
        if let Some(was_open) = &mut standing.open_gates[colour as usize]
            && *was_open != open
        {
            *was_open = open;
            journal.note(Happening::GatesMoved { colour, open });
        }
    }
}
