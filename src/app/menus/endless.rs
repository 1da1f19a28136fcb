//! Endless: a generated level, and another after it.

use bevy::prelude::*;

use crate::{
    app::{
        Phase,
        job::Job,
        library::{self, Bookmark, Purpose},
        speech::id_of,
        storage::Place,
        ui::{self, El, button, chosen, field, frame, palette, primary, row, text, tool},
    },
    level::{Level, Rules, format::draft_to_ron},
    solver::generate::{Difficulty, Recipe, fresh_seed},
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Size {
    Small,
    Usual,
    Large,
}

pub(super) fn plugin(app: &mut App) {
    let seed = String::new();
    app.insert_resource(Order { rules: Rules::Dungeon, difficulty: Difficulty::Normal, size: Size::Usual, seed });
    app.add_systems(Update, deliver.in_set(Phase::Advance).run_if(resource_exists::<Brewing>));
}

#[derive(Resource)]
struct Order {
    rules: Rules,
    difficulty: Difficulty,
    size: Size,
    seed: String,
}

#[derive(Resource)]
struct Brewing {
    recipe: Recipe,
    job: Option<Job<Option<Level>>>,
    /// Closing this dialog cancels the work.
    dialog: Option<u64>,
}

impl Order {
    fn recipe(&self) -> Option<Recipe> {
        let usual = Recipe::new(self.rules, self.difficulty, self.seed.trim().parse().ok()?);
        let sides = Recipe::sides(self.rules);
        let side = |usual: usize| (usual * [3, 4, 6][self.size as usize] / 4).clamp(*sides.start(), *sides.end());
        Some(Recipe { cols: side(usual.cols), rows: side(usual.rows), ..usual })
    }
}

pub(super) fn open(world: &mut World) {
    roll_seed(world);
    ui::open_dialog(world, |world| {
        let order = world.resource::<Order>();
        let rules = choice(world, "rules", &[Rules::Dungeon, Rules::Sokoban], order.rules, |order| &mut order.rules);
        let difficulties = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
        let difficulty = choice(world, "difficulty", &difficulties, order.difficulty, |order| &mut order.difficulty);
        let size = choice(world, "size", &[Size::Small, Size::Usual, Size::Large], order.size, |order| &mut order.size);
        let seed = field(&order.seed, |world, typed| world.resource_mut::<Order>().seed = typed.to_owned());
        let seed = row().gap(4.0).with(seed.grow().on_press(place_order)).with(tool(
            "dice",
            say!(world, "roll-seed"),
            roll_seed,
        ));
        let line = |(id, control): (&str, El)| row().with(text(say!(world, id)).grow()).with(control.width(330.0));
        let (id, colour) =
            if order.recipe().is_some() { ("seed.help", palette::FAINT) } else { ("seed.bad", palette::RED) };
        let go = primary(say!(world, "start-playing"), place_order).first(true);
        frame(world, say!(world, "endless"), 500.0)
            .with_all([("rules", rules), ("difficulty", difficulty), ("size", size), ("seed", seed)].map(line))
            .with(row().gap(12.0).with(text(say!(world, id)).small().colour(colour).grow()).with(go))
    });
}

fn choice<T>(world: &World, kind: &str, options: &[T], now: T, field: fn(&mut Order) -> &mut T) -> El
where
    T: Copy + PartialEq + std::fmt::Debug + Send + Sync + 'static,
{
    let option = |&value: &T| {
        let pick = move |world: &mut World| *field(&mut world.resource_mut::<Order>()) = value;
        chosen(button(say!(world, id_of(kind, value)), pick).grow(), value == now)
    };
    row().gap(4.0).with_all(options.iter().map(option))
}

fn roll_seed(world: &mut World) {
    world.resource_mut::<Order>().seed = fresh_seed().to_string();
}

fn place_order(world: &mut World) {
    if let Some(recipe) = world.resource::<Order>().recipe() {
        brew(world, recipe);
    }
}

pub(in crate::app) fn next_endless(world: &mut World, last: Recipe) {
    brew(world, Recipe { seed: last.seed.wrapping_add(1), ..last });
}

fn brew(world: &mut World, recipe: Recipe) {
    ui::open_dialog(world, |world| frame(world, say!(world, "endless"), 420.0).with(text(say!(world, "generating"))));
    let job = Some(Job::start(world, move |control| recipe.generate(control)));
    world.insert_resource(Brewing { recipe, job, dialog: ui::dialog_id(world) });
}

fn deliver(world: &mut World) {
    let Some(mut brewing) = world.remove_resource::<Brewing>().filter(|it| it.dialog == ui::dialog_id(world)) else {
        return;
    };
    let Some(level) = Job::finish(&mut brewing.job) else { return world.insert_resource(brewing) };
    ui::close_dialog(world);
    match level.and_then(|level| Bookmark::read(world, Place::Text(draft_to_ron(level.draft())))) {
        Some(bookmark) => library::begin(world, Bookmark { recipe: Some(brewing.recipe), ..bookmark }, Purpose::Play),
        None => ui::warn(world, say!(world, "generating.failed")),
    }
}
