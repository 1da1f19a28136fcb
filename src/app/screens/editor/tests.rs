use bevy::{ecs::system::SystemState, prelude::*};
use proptest::prelude::*;

use super::{
    document::Document,
    history::UndoGroup,
    paint::Region,
    paints::{paints_for, starter},
    tools::{Editor, Gesture, Panels, TOOLS, Tool, Tools},
};
use crate::{
    level::{Draft, Occupant, Rules},
    rules::{Cell, Dir},
};

fn editing<T>(draft: Draft, work: impl FnOnce(&mut Editor) -> T) -> T {
    let mut world = World::new();
    world.insert_resource(Document::new(
        super::History::new(crate::level::Pack::of([draft]), 0).unwrap(),
    ));
    world.init_resource::<Tools>();
    world.init_resource::<Panels>();
    work(
        &mut SystemState::<Editor>::new(&mut world)
            .get_mut(&mut world)
            .unwrap(),
    )
}

fn stroke(editor: &mut Editor, from: Cell, to: Cell) {
    editor.press(from);
    editor.drag(to);
    editor.release();
}

fn act(editor: &mut Editor, [kind, choice, a, b, c, d]: [usize; 6]) {
    let rows = editor.draft().terrain.rows();
    let cols = editor.draft().terrain.cols();
    let from = Cell::new(a % rows, b % cols);
    let to = Cell::new(c % rows, d % cols);
    match kind {
        0 => _ = editor.resize(Dir::ALL[choice % 4], if a % 2 == 0 { 1 } else { -1 }),
        1 => editor
            .document
            .history
            .edit(Some(UndoGroup::Named("title")), |draft| {
                draft.info.title = a.to_string();
            }),
        2 => editor.travel(|history| history.undo()),
        3 => {
            editor.tools.gesture = Some(Gesture::Pasting(
                Region::between(from, to).copy(editor.draft()).into(),
            ));
        }
        4..=10 => editor.choose_tool(TOOLS[kind - 4].0),
        13 => {
            editor.edit_pack(|pack, index| {
                pack.slots
                    .insert(*index, crate::level::Slot::new(starter(Rules::Sokoban)));
            });
        }
        14 => editor.select(choice % 3),
        15 => editor.edit_pack(|pack, index| drop(pack.slots.remove(*index))),
        16 => editor.transform(crate::level::Symmetry::Rotate),
        _ => {}
    }
    if (3..13).contains(&kind) {
        let paints = paints_for(editor.draft().rules);
        editor.tools.paint = paints[choice % paints.len()].clone();
        stroke(editor, from, to);
    }
}

proptest! {
    #![proptest_config(crate::level::samples::seeded(200))]

    #[test]
    fn any_edits_all_undone_give_the_first_draft_and_all_redone_the_last(
        sokoban: bool,
        edits in prop::collection::vec([0..17_usize, 0..40, 0..40, 0..40, 0..40, 0..40], 1..40),
    ) {
        let first = starter(if sokoban { Rules::Sokoban } else { Rules::Dungeon });
        editing(first.clone(), |editor| {
for edit in edits { act(editor, edit); }
            let drafts = |editor: &Editor| -> Vec<_> { editor.document.pack().slots.iter().map(|it| it.get().cloned()).collect() };
let last = drafts(editor);
let mut undone = 0;
prop_assert!(last == [Some(first.clone())] || editor.document.is_unsaved());
            while editor.document.history.can_undo() {
                editor.document.history.undo();
                undone += 1;
            }
            prop_assert_eq!((editor.draft(), editor.document.is_unsaved()), (&first, false));
for _ in 0..undone { editor.document.history.redo(); }
            prop_assert_eq!(drafts(editor), last);
            Ok(())
        })?;
    }
}

#[test]
fn a_selection_moved_past_the_edge_stops_there_and_loses_nothing() {
    editing(starter(Rules::Dungeon), |editor| {
        let hero = *editor.draft().occupants.keys().next().unwrap();
        editor.choose_tool(Tool::Select);
        stroke(editor, hero, hero.shifted(1, 1));
        stroke(editor, hero.shifted(1, 1), Cell::default());
        assert_eq!(
            editor.draft().occupants.get(&Cell::default()),
            Some(&Occupant::Player)
        );
        assert_eq!(editor.draft().occupants.len(), 2);
    });
}
