//! How many of each medal there are.

use bevy::prelude::*;

use super::record::Medal;
use crate::{
    app::ui::{Element, icon, row, text},
    words::sentence_id,
};

pub fn medal_tally(world: &World, medals: &[Option<Medal>]) -> [Element; 3] {
    [Medal::Won, Medal::Near, Medal::Par].map(|medal| {
        let count = text(
            medals
                .iter()
                .filter(|&&it| it == Some(medal))
                .count()
                .to_string(),
        )
        .small();
        row()
            .gap(3.0)
            .rigid()
            .tip(say!(world, sentence_id("medal", medal)))
            .with(icon(medal.sprite_name(), 1.0))
            .with(count)
    })
}
