//! Endless: a generated level, and another after it.

use bevy::prelude::*;

use crate::{
    app::{
        assets::id_of,
        platform::{Job, Waker},
        state::{Navigate, Origin, Phase, Purpose},
        ui::{Action, Element, IntoHandler, Ui, button, chosen, field, frame, palette, primary, row, text, tool},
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

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Dungeon,
    Tower,
    Sokoban,
}

pub fn plugin(app: &mut App) {
    let seed = String::new();
    app.insert_resource(Form { kind: Kind::Dungeon, difficulty: Difficulty::Normal, size: Size::Usual, seed });
    app.add_systems(Update, deliver.in_set(Phase::Advance).run_if(resource_exists::<Generation>));
}

#[derive(Resource)]
struct Form {
    kind: Kind,
    difficulty: Difficulty,
    size: Size,
    seed: String,
}

#[derive(Resource)]
struct Generation {
    recipe: Recipe,
    job: Option<Job<Option<Level>>>,
    /// Closing this dialog cancels the work.
    dialog: Option<u64>,
}

impl Form {
    fn recipe(&self) -> Option<Recipe> {
        let seed = self.seed.trim().parse().ok()?;
        let usual = match self.kind {
            Kind::Dungeon => Recipe::new(Rules::Dungeon, self.difficulty, seed),
            Kind::Tower => return Some(Recipe::tower([2, 4, 7][self.size as usize], self.difficulty, seed)),
            Kind::Sokoban => Recipe::new(Rules::Sokoban, self.difficulty, seed),
        };
        let sides = Recipe::sides(usual.rules);
        let side = |usual: usize| (usual * [3, 4, 6][self.size as usize] / 4).clamp(*sides.start(), *sides.end());
        Some(Recipe { cols: side(usual.cols), rows: side(usual.rows), ..usual })
    }
}

pub fn open_endless(mut ui: Ui) {
    ui.run(roll_seed);
    ui.open_dialog(|world| {
        let form = world.resource::<Form>();
        let rules =
            choice(world, "rules", &[Kind::Dungeon, Kind::Tower, Kind::Sokoban], form.kind, |form| &mut form.kind);
        let difficulties = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
        let difficulty = choice(world, "difficulty", &difficulties, form.difficulty, |form| &mut form.difficulty);
        let size = choice(world, "size", &[Size::Small, Size::Usual, Size::Large], form.size, |form| &mut form.size);
        let seed = field(say!(world, "seed"), &form.seed, |In(typed), mut form: ResMut<Form>| form.seed = typed);
        let seed =
            row().gap(4.0).with(seed.grow().on_press(submit)).with(tool("dice", say!(world, "roll-seed"), roll_seed));
        let line = |(id, control): (&str, Element)| row().with(text(say!(world, id)).grow()).with(control.width(330.0));
        let (id, colour) =
            if form.recipe().is_some() { ("seed.help", palette::FAINT) } else { ("seed.bad", palette::RED) };
        let go = primary(say!(world, "start-playing"), submit).first(true);
        frame(world, say!(world, "endless"), 500.0)
            .with_all([("rules", rules), ("difficulty", difficulty), ("size", size), ("seed", seed)].map(line))
            .with(row().gap(12.0).with(text(say!(world, id)).small().colour(colour).grow()).with(go))
    });
}

fn choice<T>(world: &World, kind: &str, options: &[T], now: T, field: fn(&mut Form) -> &mut T) -> Element
where
    T: Copy + PartialEq + std::fmt::Debug + Send + Sync + 'static,
{
    let option = |&value: &T| {
        let pick = move |mut form: ResMut<Form>| *field(&mut form) = value;
        chosen(button(say!(world, id_of(kind, value)), pick).grow(), value == now)
    };
    row().gap(4.0).with_all(options.iter().map(option))
}

fn roll_seed(mut form: ResMut<Form>) {
    form.seed = fresh_seed().to_string();
}

fn submit(form: Res<Form>, mut ui: Ui) {
    form.recipe().into_iter().for_each(|recipe| ui.run(generate.into_handler().with(recipe)));
}

pub fn next_endless(last: Recipe) -> Action {
    generate.into_handler().with(Recipe { seed: last.seed.wrapping_add(1), ..last })
}

fn generate(In(recipe): In<Recipe>, waker: Res<Waker>, mut ui: Ui) {
    ui.open_dialog(|world| frame(world, say!(world, "endless"), 420.0).with(text(say!(world, "generating"))));
    let (job, dialog) = (Some(Job::start(&waker, move |control| recipe.generate(control))), ui.dialogs.top());
    ui.commands.insert_resource(Generation { recipe, job, dialog });
}

fn deliver(mut generation: ResMut<Generation>, mut ui: Ui) {
    if generation.dialog != ui.dialogs.top() {
        return ui.commands.remove_resource::<Generation>();
    }
    let Some(level) = Job::finish(&mut generation.job) else { return };
    ui.close_dialog();
    match level.map(|level| Origin::Text(draft_to_ron(level.draft()))) {
        Some(origin) => {
            ui.run(Navigate::Open { origin, index: None, recipe: Some(generation.recipe), purpose: Purpose::Play })
        }
        None => ui.warn(say!(ui, "generating.failed")),
    }
}
