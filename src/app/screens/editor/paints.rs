//! What there is to paint with.

use bevy::prelude::*;

use super::{
    analysis::Analysis,
    document::Document,
    paint::Paint,
    tools::{Editor, Panels, Tool, Tools},
};
use crate::{
    app::{
        assets::{id_of, item_name, texture},
        board::minimap_view,
        ui::{Element, Paging, blank_button, caption, chosen, column, icon, palette, picture, row, spacer},
    },
    art::{SpriteId, swatch, theme_of},
    level::{Draft, Monster, Occupant, Rules, Theme},
    rules::{Accessory, Cell, Foe, Item, Terrain},
};

const MONSTERS_ON_A_PAGE: usize = 12;
const TERRAINS: [Terrain; 5] = [Terrain::Void, Terrain::Wall, Terrain::Floor, Terrain::Trap, Terrain::Goal];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, paint_swatches);
}

/// A picture of each terrain in each theme.
#[derive(Resource)]
pub struct Swatches([[Handle<Image>; TERRAINS.len()]; Theme::ALL.len()]);

fn paint_swatches(mut images: ResMut<Assets<Image>>, mut commands: Commands) {
    let swatches = Theme::ALL.map(|theme| TERRAINS.map(|terrain| images.add(texture(swatch(theme, terrain)))));
    commands.insert_resource(Swatches(swatches));
}

pub fn ground(world: &World, theme: Theme, terrain: Terrain, side: f32) -> Element {
    picture(world.resource::<Swatches>().0[theme as usize][terrain as usize].clone(), Vec2::splat(side))
}

/// One that a new hero can beat.
pub fn new_monster(boss: bool) -> Occupant {
    let (name, foe) =
        if boss { ("Tyrant", Foe { boss, ..Foe::new(5, 0, 10, 5) }) } else { ("Rat", Foe::new(4, 0, 6, 3)) };
    Occupant::Monster(Monster { name: name.into(), foe, look: None })
}

/// A small room that can be won as it stands.
pub fn starter(rules: Rules) -> Draft {
    let (rows, cols) = if rules == Rules::Dungeon { (9, 13) } else { (7, 9) };
    let mut draft = Draft::filled(rules, rows - 2, cols - 2, Terrain::Floor).resized([1; 4], Terrain::Wall);
    let along = |col| Cell::new(rows / 2, col);
    draft.put(along(2), Terrain::Floor, Some(Occupant::Player));
    match rules {
        Rules::Dungeon => draft.put(along(cols - 3), Terrain::Floor, Some(new_monster(true))),
        Rules::Sokoban => {
            draft.put(along(cols / 2), Terrain::Floor, Some(Occupant::Crate));
            draft.put(along(cols - 3), Terrain::Goal, None);
        }
    }
    draft
}

/// All that a rule set has, the monsters of the level aside.
pub fn paints_for(rules: Rules) -> Vec<Paint> {
    let own_ground = if rules == Rules::Dungeon { Terrain::Trap } else { Terrain::Goal };
    let grounds = [Terrain::Wall, Terrain::Floor, own_ground, Terrain::Void].map(Paint::Ground);
    let items = [Item::Weapon(2), Item::Armor(2)].into_iter().chain(Accessory::ALL.map(Item::Accessory));
    let things: Vec<Occupant> = match rules {
        Rules::Dungeon => [new_monster(false), new_monster(true)].into_iter().chain(items.map(Occupant::Box)).collect(),
        Rules::Sokoban => vec![Occupant::Crate],
    };
    grounds.into_iter().chain(std::iter::once(Occupant::Player).chain(things).map(Paint::Thing)).collect()
}

pub fn view(world: &World) -> Element {
    let grid = |paints: Vec<Paint>| {
        row().gap(3.0).wrap().rigid().with_all(paints.into_iter().map(|paint| paint_button(world, paint)))
    };
    let monsters = &world.resource::<Analysis>().monsters;
    let paging =
        Paging { page: world.resource::<Panels>().monster_page, per_page: MONSTERS_ON_A_PAGE, count: monsters.len() };
    let own = monsters[paging.shown()].iter().map(|monster| Paint::Thing(Occupant::Monster(monster.clone())));
    let pager = paging.controls(world, false, |In(page), mut panels: ResMut<Panels>| panels.monster_page = page);
    (column().width(189.0).gap(6.0).pad(10.0, 6.0).fill(palette::PANEL).clip().solid())
        .with(caption(say!(world, "palette")))
        .with(grid(paints_for(world.resource::<Document>().draft().rules)))
        .maybe((!monsters.is_empty()).then(|| caption(say!(world, "in-this-level"))))
        .with(grid(own.collect()))
        .maybe(pager.map(|pager| pager.gap(2.0).wrap()))
        .with(spacer())
        .maybe(minimap_view(world))
}

fn paint_button(world: &World, paint: Paint) -> Element {
    let draft = world.resource::<Document>().draft();
    let rules = draft.rules;
    let face = match &paint {
        &Paint::Ground(terrain) => ground(world, theme_of(draft), terrain, 32.0),
        Paint::Thing(thing) => icon(SpriteId::occupant(thing, rules, Terrain::Floor), 2.0),
    };
    let tip = match &paint {
        Paint::Ground(terrain) => say!(world, id_of("ink", terrain)),
        Paint::Thing(Occupant::Player) => say!(world, id_of("player", rules)),
        Paint::Thing(Occupant::Crate) => say!(world, "ink-crate"),
        &Paint::Thing(Occupant::Box(item)) => item_name(world, item),
        Paint::Thing(Occupant::Monster(Monster { name, foe, .. })) => {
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
    let button = blank_button().width(40.0).height(40.0).pad(0.0, 0.0).centre().with(face).tip(tip);
    chosen(button, paint == world.resource::<Tools>().paint).on_press(move |mut editor: Editor| {
        let tool = editor.tools.tool;
        editor.choose_tool(if matches!(tool, Tool::Line | Tool::Rectangle | Tool::Fill) { tool } else { Tool::Brush });
        editor.take_up(paint.clone(), Vec::new());
    })
}
