//! Everything that a key can be bound to, with its usual keys.

use super::values::Settings;
use crate::{app::platform::is_browser_key, rules::Dir};

// Where a command is used. Two commands may share a key if they share no place.
const PLAY: u8 = 1;
const REPLAY: u8 = 2;
const EDITOR: u8 = 4;
const LIST: u8 = 8;
const ALL: u8 = PLAY | REPLAY | EDITOR | LIST;

macro_rules! commands {
    ($($name:ident $id:literal $places:tt [$($key:literal),*],)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Command {
            $($name,)*
        }

        impl Command {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            /// Its name in the settings file.
            fn id(self) -> &'static str {
                [$($id,)*][self as usize]
            }

            /// The id of its name in the Fluent files.
            pub fn label(self) -> &'static str {
                [$(concat!("do-", $id),)*][self as usize]
            }

            fn places(self) -> u8 {
                [$($places,)*][self as usize]
            }

            fn usual_keys(self) -> &'static [&'static str] {
                [$(&[$($key),*][..],)*][self as usize]
            }
        }
    };
}

commands! {
    Left "left" ALL ["Left", "A", "H"],
    Right "right" ALL ["Right", "D", "L"],
    Up "up" ALL ["Up", "W", "K"],
    Down "down" ALL ["Down", "S", "J"],
    Confirm "confirm" ALL ["Enter", "Space"],
    Menu "menu" ALL ["Escape"],
    Undo "undo" ALL ["Z", "U", "Backspace", "Ctrl+Z"],
    Redo "redo" ALL ["Y", "Ctrl+Y", "Ctrl+Shift+Z"],
    Restart "restart" (PLAY | REPLAY) ["R", "Home"],
    Look "look" ALL ["Tab"],
    Hint "hint" PLAY ["I"],
    ShowMe "show-me" PLAY ["O"],
    Light "light" PLAY ["C"],
    GoBack "go-back" PLAY ["B"],
    Next "next" (PLAY | REPLAY) ["N"],
    Previous "previous" (PLAY | REPLAY) ["Ctrl+P"],
    Notes "notes" (PLAY | REPLAY) ["Ctrl+I"],
    Table "table" (PLAY | REPLAY) ["F"],
    Overview "overview" (PLAY | REPLAY) ["/"],
    WhatIf "what-if" (PLAY | REPLAY) ["2"],
    TurnView "turn-view" (PLAY | REPLAY) ["3"],
    MirrorView "mirror-view" (PLAY | REPLAY) ["4"],
    DeadSquares "dead-squares" (PLAY | REPLAY) ["5"],
    SortTable "sort-table" (PLAY | REPLAY) ["6"],
    Reverse "reverse" PLAY ["F2"],
    Lines "bookmarks" PLAY ["G"],
    EditRoute "edit-route" PLAY ["1"],
    ShortenWalks "shorten-walks" PLAY ["8"],
    Earlier "earlier" PLAY ["Ctrl+Up"],
    Later "later" PLAY ["Ctrl+Down"],
    Improve "improve" (PLAY | REPLAY) ["X"],
    Choices "choices" PLAY ["F3"],
    Gather "gather" PLAY ["7"],
    Judge "judge" REPLAY ["O"],
    Search "search" LIST ["/", "Ctrl+F"],
    Unsolved "unsolved" LIST ["F"],
    Export "export" (LIST | EDITOR) ["Ctrl+E"],
    Import "import" (LIST | EDITOR) ["Ctrl+I"],
    Watch "watch" PLAY ["V"],
    Original "original" ALL ["Q"],
    Edit "edit" (PLAY | REPLAY) ["E"],
    ToEnd "to-end" (PLAY | REPLAY) ["End"],
    GoTo "go-to" (REPLAY | LIST) ["G"],
    TakeOver "take-over" REPLAY ["T"],
    TypeMoves "type-moves" (PLAY | REPLAY) ["M"],
    Pick "pick" (PLAY | REPLAY) ["P"],
    PageBack "page-back" ALL ["PageUp", "["],
    PageOn "page-on" ALL ["PageDown", "]"],
    FloorDown "floor-down" ALL [",", "<"],
    FloorUp "floor-up" ALL [".", ">"],
    ZoomIn "zoom-in" ALL ["=", "+"],
    ZoomOut "zoom-out" ALL ["-"],
    ZoomFit "zoom-fit" ALL ["0"],
    Copy "copy" ALL ["Ctrl+C"],
    CopyLink "copy-link" (PLAY | REPLAY | EDITOR) ["Ctrl+K"],
    CopyReport "copy-report" ALL ["Ctrl+R"],
    Paste "paste" ALL ["Ctrl+V"],
    Open "open" ALL ["Ctrl+O"],
    Save "save" ALL ["Ctrl+S"],
    Help "help" ALL ["F1", "?"],
    FullScreen "full-screen" ALL ["F11"],
    Brush "brush" EDITOR ["1", "B"],
    Line "line" EDITOR ["2"],
    Rectangle "rectangle" EDITOR ["3", "R"],
    Fill "fill" EDITOR ["4", "F"],
    Eraser "eraser" EDITOR ["5", "X"],
    Picker "picker" EDITOR ["6", "I"],
    Select "select" EDITOR ["7", "M"],
    Cut "cut" EDITOR ["Ctrl+X"],
    Delete "delete" (PLAY | EDITOR) ["Delete"],
    Playtest "playtest" EDITOR ["P", "E"],
    Route "route" EDITOR ["V"],
    StoreRoute "store-route" (EDITOR | PLAY) ["T"],
    SearchLonger "search-longer" EDITOR ["G"],
    Balance "balance" EDITOR ["Ctrl+B"],
    Mend "mend" EDITOR ["Ctrl+M"],
    Rotate "rotate" EDITOR ["O"],
    Mirror "mirror" EDITOR ["N"],
    Pack "pack" EDITOR ["C"],
    AddLevel "add-level" EDITOR ["Ctrl+L"],
    Duplicate "duplicate" EDITOR ["Ctrl+D"],
    MoveEarlier "move-earlier" EDITOR ["Ctrl+Left"],
    MoveLater "move-later" EDITOR ["Ctrl+Right"],
    ProveAll "prove-all" EDITOR ["Ctrl+T"],
    AddFloor "add-floor" EDITOR ["Ctrl+G", "Insert"],
    RemoveFloor "remove-floor" EDITOR ["Ctrl+Delete"],
    LowerFloor "lower-floor" EDITOR ["Ctrl+,"],
    RaiseFloor "raise-floor" EDITOR ["Ctrl+."],
    New "new" EDITOR ["Ctrl+N"],
    SaveAs "save-as" EDITOR ["Ctrl+Shift+S"],
}

impl Command {
    pub const MOVES: [(Self, Dir); 4] = [
        (Self::Left, Dir::Left),
        (Self::Right, Dir::Right),
        (Self::Up, Dir::Up),
        (Self::Down, Dir::Down),
    ];

    pub fn dir(self) -> Option<Dir> {
        Self::MOVES
            .into_iter()
            .find(|&(command, _)| command == self)
            .map(|(_, dir)| dir)
    }

    pub fn repeats(self) -> bool {
        self.dir().is_some()
            || matches!(
                self,
                Self::Undo | Self::Redo | Self::PageBack | Self::PageOn
            )
    }

    pub fn deletes(self) -> bool {
        matches!(self, Self::Delete | Self::RemoveFloor)
    }

    /// The first is the one that is shown.
    pub fn keys(self, settings: &Settings) -> Vec<&str> {
        let chosen = settings.keys.get(self.id());
        let mut keys = chosen.map_or_else(
            || self.usual_keys().to_vec(),
            |keys| keys.iter().map(String::as_str).collect(),
        );
        keys.retain(|key| !is_browser_key(key));
        keys
    }

    /// Makes `key` this command's first. A rival that loses its only key gets the one that this
    /// command gave up.
    pub fn bind(self, settings: &mut Settings, key: &str) {
        let others = |command: Self, settings: &Settings| -> Vec<String> {
            command
                .keys(settings)
                .into_iter()
                .filter(|&other| other != key)
                .map(str::to_owned)
                .collect()
        };
        let mut own = others(self, settings);
        let mut freed =
            (own.len() == self.keys(settings).len() && !own.is_empty()).then(|| own.remove(0));
        for &rival in Self::ALL
            .iter()
            .filter(|&&rival| rival != self && rival.places() & self.places() != 0)
        {
            if rival.keys(settings).contains(&key) {
                let mut left = others(rival, settings);
                left.extend(freed.take_if(|_| left.is_empty()));
                settings.keys.insert(rival.id().to_owned(), left);
            }
        }
        own.insert(0, key.to_owned());
        settings.keys.insert(self.id().to_owned(), own);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_commands_of_one_place_share_a_key() {
        for (index, one) in Command::ALL.iter().enumerate() {
            for other in Command::ALL[..index]
                .iter()
                .filter(|other| other.places() & one.places() != 0)
            {
                assert!(
                    one.usual_keys()
                        .iter()
                        .all(|key| !other.usual_keys().contains(key)),
                    "{one:?} and {other:?}"
                );
            }
        }
    }

    #[test]
    fn taking_a_commands_only_key_gives_it_the_freed_one() {
        let mut settings = Settings::default();
        Command::Undo.bind(&mut settings, "I");
        assert_eq!(
            Command::Undo.keys(&settings),
            ["I", "U", "Backspace", "Ctrl+Z"]
        );
        assert_eq!(Command::Hint.keys(&settings), ["Z"]);
    }
}
