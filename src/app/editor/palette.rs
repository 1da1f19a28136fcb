//! What there is to paint with.

use bevy::prelude::*;

use super::{Editor, acting, gesture::Tool, paint::Ink};
use crate::{
    app::{
        assets::texture,
        board,
        game::item_name,
        speech::id_of,
        ui::{El, Paging, caption, chosen, column, icon, palette, picture, plate, row, spacer},
    },
    art::{Sprite, swatch, theme_of},
    level::{Monster, Occupant, Rules, Theme},
    rules::{Accessory, Foe, Item, Terrain},
};

const MONSTERS_ON_A_PAGE: usize = 12;
const TERRAINS: [Terrain; 5] = [Terrain::Void, Terrain::Wall, Terrain::Floor, Terrain::Trap, Terrain::Goal];

/// A picture of each terrain in each theme.
#[derive(Resource)]
pub(super) struct Swatches([[Handle<Image>; TERRAINS.len()]; Theme::ALL.len()]);

pub(super) fn paint_swatches(mut images: ResMut<Assets<Image>>, mut commands: Commands) {
    let swatches = Theme::ALL.map(|theme| TERRAINS.map(|terrain| images.add(texture(swatch(theme, terrain)))));
    commands.insert_resource(Swatches(swatches));
}

pub(super) fn ground(world: &World, theme: Theme, terrain: Terrain, side: f32) -> El {
    picture(world.resource::<Swatches>().0[theme as usize][terrain as usize].clone(), Vec2::splat(side))
}

/// One that a new hero can beat.
pub(super) fn new_monster(boss: bool) -> Occupant {
    let (name, foe) =
        if boss { ("Tyrant", Foe { boss, ..Foe::new(5, 0, 10, 5) }) } else { ("Rat", Foe::new(4, 0, 6, 3)) };
    Occupant::Monster(Monster { name: name.into(), foe, look: None })
}

/// All that a rule set has, the monsters of the level aside.
pub(super) fn inks(rules: Rules) -> Vec<Ink> {
    let own_ground = if rules == Rules::Dungeon { Terrain::Trap } else { Terrain::Goal };
    let grounds = [Terrain::Wall, Terrain::Floor, own_ground, Terrain::Void].map(Ink::Ground);
    let items = [Item::Weapon(2), Item::Armor(2)].into_iter().chain(Accessory::ALL.map(Item::Accessory));
    let things: Vec<Occupant> = match rules {
        Rules::Dungeon => [new_monster(false), new_monster(true)].into_iter().chain(items.map(Occupant::Box)).collect(),
        Rules::Sokoban => vec![Occupant::Crate],
    };
    grounds.into_iter().chain(std::iter::once(Occupant::Player).chain(things).map(Ink::Thing)).collect()
}

pub(super) fn view(world: &World, editor: &Editor) -> El {
    let grid =
        |inks: Vec<Ink>| row().gap(3.0).wrap().rigid().with_all(inks.into_iter().map(|ink| well(world, editor, ink)));
    let monsters = &editor.critic.monsters;
    let paging = Paging { page: editor.monster_page, per_page: MONSTERS_ON_A_PAGE, count: monsters.len() };
    let own = monsters[paging.shown()].iter().map(|monster| Ink::Thing(Occupant::Monster(monster.clone())));
    let turner = paging.turner(world, false, |world, page| world.resource_mut::<Editor>().monster_page = page);
    (column().width(189.0).gap(6.0).pad(10.0, 6.0).fill(palette::PANEL).clip().solid())
        .with(caption(say!(world, "palette")))
        .with(grid(inks(editor.draft().rules)))
        .maybe((!monsters.is_empty()).then(|| caption(say!(world, "in-this-level"))))
        .with(grid(own.collect()))
        .maybe(turner.map(|turner| turner.gap(2.0).wrap()))
        .with(spacer())
        .maybe(board::minimap(world))
}

fn well(world: &World, editor: &Editor, ink: Ink) -> El {
    let rules = editor.draft().rules;
    let face = match &ink {
        &Ink::Ground(terrain) => ground(world, theme_of(editor.draft()), terrain, 32.0),
        Ink::Thing(thing) => icon(Sprite::occupant(thing, rules, Terrain::Floor), 2.0),
    };
    let tip = match &ink {
        Ink::Ground(terrain) => say!(world, id_of("ink", terrain)),
        Ink::Thing(Occupant::Player) => say!(world, id_of("player", rules)),
        Ink::Thing(Occupant::Crate) => say!(world, "ink-crate"),
        &Ink::Thing(Occupant::Box(item)) => item_name(world, item),
        Ink::Thing(Occupant::Monster(Monster { name, foe, .. })) => {
            let name = if foe.boss { say!(world, "boss-named", name = &**name) } else { name.to_string() };
            say!(
                world,
                "ink-monster",
                name = name,
                attack = foe.attack,
                defense = foe.defense,
                hp = foe.hp,
                exp = foe.exp
            )
        }
    };
    let button = plate().width(40.0).height(40.0).pad(0.0, 0.0).centre().with(face).tip(tip);
    chosen(button, ink == editor.ink).on_press(acting(move |editor| {
        let keeps_tool = matches!(editor.tool, Tool::Line | Tool::Rectangle | Tool::Fill);
        editor.choose_tool(if keeps_tool { editor.tool } else { Tool::Brush });
        editor.take_up(ink.clone(), Vec::new());
    }))
}
