//! "All floors".

use bevy::prelude::*;

use super::{LIGHTHOUSE, MINISTRY};
use crate::{
    app::{
        assets::sheet_rect,
        tests::Rig,
        ui::{Area, Interface},
    },
    art::SpriteId,
};

const LOCKS: &str = r#"(
    version: 3, rules: Classic, theme: Crypt,
    floors: [["@1yyyb", "YYYY.."], ["1.K"], ["..."]],
    legend: {
        '1': Stairs,
        'y': Box(Key(Yellow)), 'b': Box(Key(Blue)), 'Y': Door(Yellow),
        'K': Boss(name: "Ogre", attack: 1, defense: 0, hp: 1),
    },
)"#;

impl Rig {
    fn floor_cards(&self) -> Vec<Rect> {
        let targets = self.world().resource::<Interface>().targets.iter();
        let cards = targets.filter(|it| it.takes_focus() && it.behaviour.tip.is_none());
        let rects = cards.filter_map(|card| Interface::rect(self.world(), card.entity));
        rects.collect()
    }

    /// The number after each such icon in the dialog.
    fn counts_of(&self, sprite: &str) -> Vec<String> {
        let world = self.world();
        let wanted = Some(sheet_rect(SpriteId::from(sprite).cell(0)));
        let mut icons = world.try_query::<(&ImageNode, &ChildOf)>().unwrap();
        let dialog = world.resource::<Interface>().area(Area::Dialog);
        let mut counts = Vec::new();
        for (icon, child_of) in icons.iter(world) {
            let mut above = std::iter::successors(Some(child_of.parent()), |&child| {
                Some(world.get::<ChildOf>(child)?.parent())
            });
            if icon.rect == wanted && above.any(|it| Some(it) == dialog) {
                let line = world.get::<Children>(child_of.parent()).unwrap();
                counts.push(world.get::<Text>(line[1]).unwrap().0.clone());
            }
        }
        counts
    }
}

#[test]
fn keys_and_doors_are_counted_by_colour() {
    let mut rig = Rig::play(LOCKS);
    rig.keys("/");
    assert_eq!(rig.counts_of("key_yellow"), ["3"]);
    assert_eq!(rig.counts_of("key_blue"), ["1"]);
    assert_eq!(rig.counts_of("crypt_door_yellow"), ["4"]);
    assert_eq!(rig.counts_of("key_red"), [""; 0]);
}

#[test]
fn every_floor_is_on_one_page_that_grows_with_the_window() {
    for (tower, floors) in [(LIGHTHOUSE, 8), (MINISTRY, 21)] {
        let mut rig = Rig::play(tower);
        rig.keys("/");
        for size in [Vec2::new(960.0, 540.0), Vec2::new(1920.0, 1080.0)] {
            rig.resize(size);
            let cards = rig.floor_cards();
            let all = cards.iter().fold(Rect::EMPTY, |all, &it| all.union(it));
            assert_eq!(cards.len(), floors);
            assert!(
                (all.size() / size).max_element() > 0.75,
                "{floors} at {size}"
            );
            assert!(all.min.min_element() > 0.0 && all.max.cmplt(size).all());
            assert_eq!(rig.cut_texts(), [""; 0], "{floors} at {size}");
        }
    }
}
