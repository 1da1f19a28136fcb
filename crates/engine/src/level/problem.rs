//! What can be wrong with a level. The sentences are in `locales/en/problems.ftl`.

use std::{fmt, ops::RangeInclusive, sync::LazyLock};

use fluent_bundle::FluentArgs;

use super::{limits, model::draft::Draft, source::Span};
use crate::{rules::Cell, words::Words};

pub const ENGLISH_PROBLEMS: &str = include_str!("../../locales/en/problems.ftl");
static ENGLISH: LazyLock<Words> = LazyLock::new(|| Words::new("en", &[ENGLISH_PROBLEMS]));

/// The sentences of the terminal.
pub fn english() -> &'static Words {
    &ENGLISH
}

#[derive(PartialEq)]
enum Severity {
    Error,
    Warning,
}

/// Declares [`Cause`] so that a variant's name is its Fluent id and its fields are the Fluent
/// arguments.
macro_rules! causes {
    ($($severity:ident => [$($name:ident $({ $($field:ident: $type:ty),* })?,)*])*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Cause {
            $($($name $({ $($field: $type),* })?,)*)*
        }

        impl Cause {
            pub const NAMES: &[&str] = &[$($(stringify!($name),)*)*];

            pub fn is_error(&self) -> bool {
                let severity = match self {
                    $($(Self::$name { .. })|* => Severity::$severity,)*
                };
                severity == Severity::Error
            }

            pub fn name(&self) -> &'static str {
                match self {
                    $($(Self::$name { .. } => stringify!($name),)*)*
                }
            }

            fn args(&self) -> FluentArgs<'static> {
                let mut args = FluentArgs::new();
                match self {
                    $($(Self::$name $({ $($field),* })? => {
                        $($(args.set(stringify!($field), $field.clone());)*)?
                    })*)*
                }
                args
            }
        }
    };
}

causes! {
    Error => [
        Unreadable { reason: String },
        EmptyFile,
        BinaryFile,
        FileTooLarge { limit: usize },
        NoLevel,
        BrokenLink,
        NewerLink,
        OtherAddress,
        TooLargeForLink,
        BrokenArchive { reason: String },
        ArchiveTooLarge { files: usize, limit: usize },
        PathLeavesArchive { path: String },
        NoLevelInArchive { names: String, count: usize },
        NoSuchLevel { number: usize, count: usize },
        BoardTooLarge { limit: usize },
        EmptyBoard,
        TooManyMoves { limit: usize },
        TooManyProblems { count: usize },
        UnknownTile { tile: String, known: &'static str },
        RowLength { found: usize, expected: usize },
        RowCount { found: usize, expected: usize },
        UnknownMove { letter: String },
        BrokenRunLength,
        SecondMoveLine,
        NoSizeLine,
        BrokenBoard,
        NumberedRows,
        Hexoban,
        UnexpectedLine,
        FieldCount { found: usize, expected: usize, shape: &'static str },
        NotANumber { word: String },
        OutOfRange { field: &'static str, value: String, min: u32, max: u32 },
        OffTheBoard { rows: usize, cols: usize },
        NothingToDescribe { tile: String },
        DescribedTwice,
        Undescribed { tile: String },
        UnknownItem { word: String },
        UnknownAccessory { word: String },
        Syntax { format: &'static str, detail: String },
        UnknownWord { word: String, known: String },
        Misspelt { word: String, meant: &'static str },
        MissingMark { what: &'static str, mark: &'static str },
        WrongMark { found: String, meant: &'static str },
        StrayMark { found: String },
        Unclosed { found: String, closing: &'static str },
        Miswritten { what: &'static str, fix: String },
        MissingField { field: &'static str },
        MisplacedField { field: &'static str },
        NewerVersion { found: u32, known: u32 },
        ReservedKey { key: String },
        NotInLegend { key: String },
        NoPlayer,
        SecondPlayer,
        NoBoss,
        SecondBoss,
        NoCrate,
        CratesAndGoals { crates: usize, goals: usize },
        WrongRuleSet,
        BadName,
        PictureOutside { path: String },
        FaultyKept { number: usize },
        FaultyJoined { number: usize },
        TooManyFloors { limit: usize },
        TooManyCells { limit: usize },
        UnpairedStairs { count: usize },
        GateWithoutPlate { colour: &'static str },
        NeedsVersionTwo { what: &'static str },
        NeedsVersion { what: &'static str, version: u32 },
        SealWithoutGuard,
        TraitTwice,
        AccessoryInClassic,
        MapAndFloors,
        NotForTowers { what: &'static str, floor: usize, row: u16, column: u16 },
        StrictSize { min: usize, max: usize },
        StrictMoves { count: usize, min: usize, max: usize },
        StrictValue { field: &'static str, value: u32, max: u32 },
        StrictName { name: String },
        StrictBorder,
        Unwinnable { reason: String },
        SokobanOnly,
        MixedRules,
        WouldBeRefused { number: usize, reason: String },
        WouldBeMisread { number: usize },
        DoesNotFitLayout { number: usize },
        Unwritable { reason: String },
        NotAFile,
        ReadOnly,
        ChangedMeanwhile,
    ]
    Warning => [
        UnusedKey { key: String },
        IgnoredText,
        NotMoves,
        UnevenTabs,
        OpenWall,
        BossUnreachable,
        StuckCrate,
        DoorWithoutKey { colour: &'static str },
        TooManyPlates { colour: &'static str, plates: usize, crates: usize },
        FloorUnreachable { floor: usize },
        GuardWithoutSeal,
        ShopWithoutGold,
        ExpInClassic,
        ParWithoutWin { par: u32 },
        ParMismatch { par: u32, actual: usize, objective: &'static str },
        ParBeaten { par: u32, best: usize, objective: &'static str },
        NotSolved,
        SeemsUnwinnable { reason: String },
        SameLevel { number: usize },
        PictureUnusable { path: String, reason: String },
        PictureTooLarge { path: String, limit: u32 },
        PictureNotCopied { path: String },
        PictureMissing { path: String },
        PicturesNotLinked,
        LongLink { count: usize, limit: usize },
        PackingLost,
        WordsNotJoined,
        FileDropped { name: String },
        FilesJoined { count: usize, name: String },
        PartedFromLinks { count: u64 },
        OwnerChanges,
        BecomesUnicode,

        Dropped { what: &'static str },
        Renamed { count: usize, old: String, new: String },
        TextChanged { what: &'static str },
        VoidBecomesWall,
        WallAdded,
    ]
}

impl Cause {
    pub fn unwritable(error: std::io::Error) -> Self {
        Self::Unwritable {
            reason: error.to_string(),
        }
    }

    pub const BOARD_TOO_LARGE: Self = Self::BoardTooLarge {
        limit: limits::SIDE,
    };
    pub const FILE_TOO_LARGE: Self = Self::FileTooLarge {
        limit: limits::FILE_MIB,
    };
    pub const LOST_COMMENTS: Self = Self::Dropped { what: "comments" };
    pub const TOO_MANY_MOVES: Self = Self::TooManyMoves {
        limit: limits::MOVES,
    };

    /// The limit that floors of these rows and columns are past, if any.
    pub fn of_sizes(sizes: &[(usize, usize)]) -> Option<Self> {
        if sizes
            .iter()
            .any(|&(rows, cols)| rows > limits::SIDE || cols > limits::SIDE)
        {
            Some(Self::BOARD_TOO_LARGE)
        } else if sizes.is_empty() || sizes.iter().any(|&(rows, cols)| rows == 0 || cols == 0) {
            Some(Self::EmptyBoard)
        } else if sizes.len() > limits::FLOORS {
            Some(Self::TooManyFloors {
                limit: limits::FLOORS,
            })
        } else {
            let cells: usize = sizes.iter().map(|(rows, cols)| rows * cols).sum();
            (cells > limits::CELLS).then_some(Self::TooManyCells {
                limit: limits::CELLS,
            })
        }
    }

    /// Why only RON can hold `draft`, if that is so.
    pub fn of_tower(draft: &Draft) -> Option<Self> {
        let (cell, what) = draft.first_tower_thing()?;
        Some(Self::NotForTowers {
            what,
            floor: draft.floor_of(cell) + 1,
            row: draft.local(cell).row + 1,
            column: draft.local(cell).col + 1,
        })
    }

    pub fn out_of_range(
        value: impl ToString,
        (field, range): &(&'static str, RangeInclusive<u32>),
    ) -> Self {
        Self::OutOfRange {
            field,
            value: excerpt(&value.to_string()),
            min: *range.start(),
            max: *range.end(),
        }
    }

    pub fn at(self, spot: impl Into<Spot>) -> Problem {
        Problem {
            cause: self,
            spot: spot.into(),
        }
    }

    pub fn message(&self, words: &Words) -> String {
        words.say(self.name(), &self.args())
    }

    /// What would put it right, where that is known.
    pub fn mend(&self, words: &Words) -> Option<String> {
        words.find(&format!("{}.mend", self.name()), &self.args())
    }

    /// The same for one who has the board before them, and not the text.
    pub fn mend_in_editor(&self, words: &Words) -> Option<String> {
        let own = words.find(&format!("{}.editor", self.name()), &self.args());
        own.or_else(|| self.mend(words))
    }

    pub fn english_mend(&self) -> Option<String> {
        self.mend(&ENGLISH)
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message(&ENGLISH))
    }
}

/// The start of something a person wrote, short and printable enough to quote.
pub(super) fn excerpt(text: &str) -> String {
    printable(
        &text
            .chars()
            .take(40)
            .chain(text.chars().nth(40).map(|_| '…'))
            .collect::<String>(),
    )
}

/// A person's text with its control characters spelled out, so that a terminal shows them and does
/// not obey them.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|c| {
            if c.is_control() {
                c.escape_default().collect()
            } else {
                c.to_string()
            }
        })
        .collect()
}

/// What a problem is about. A level's entry in its file turns each into a place in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Spot {
    Level,
    Cell(Cell),
    Moves,
    Par,
    /// The starting hero's values.
    Hero,
    Text(Span),
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl From<Span> for Spot {
    fn from(span: Span) -> Self {
        Self::Text(span)
    }
}

/// An error or a warning about a level or a move string. It prints as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
#[warn(missing_docs)]
pub struct Problem {
    #[doc(hidden)]
    pub cause: Cause,
    #[doc(hidden)]
    pub spot: Spot,
}

#[warn(missing_docs)]
impl Problem {
    /// Whether it stops the level from being used. Otherwise it is a warning.
    pub fn is_error(&self) -> bool {
        self.cause.is_error()
    }
}
