# What can be wrong with a level, for the terminal and the window. `.mend` says how to put it right, and
# `.editor` how to do so in the editor, where that differs.

Unreadable = the file cannot be read: { $reason }
EmptyFile = the file is empty
BinaryFile = this is a binary file, not a level
    .mend = save the level as plain text
FileTooLarge = the file is past the limit of { $limit } MiB, counting what its boards and moves expand to
    .mend = split it into several files
NoLevel = no level found: this is not RON, SLC, contest text or XSB
    .mend = contest text starts with a `rows columns` line; an XSB board is at least 3×3, with walls round it
NoSuchLevel = there is no level { $number }: the file has { $count }
BoardTooLarge = the board is past the limit of { $limit }×{ $limit }
EmptyBoard = the board has no cells
TooManyMoves = the moves are past the limit of { $limit } in one game
TooManyProblems = { $count } more problems in this level are not shown
UnknownTile = unknown tile `{ $tile }`
    .mend = the tiles here are { $known }
RowLength = this row has { $found } tiles, but the size line says { $expected }
RowCount = the grid has { $found } rows, but the size line says { $expected }
UnknownMove = unknown move `{ $letter }`
    .mend = the moves are L, R, U and D
BrokenRunLength = a count or a bracket here has nothing to go with
    .mend = write repeats like 3R or 2(UL)
SecondMoveLine = a second line of moves
    .mend = join the two lines, or remove one
NoSizeLine = a grid needs a line with its numbers of rows and columns above it
    .mend = write two whole numbers, as in `7 8`
BrokenBoard = this looks like part of a board, but it is cut off from the rest
    .mend = start and end each row with a wall, with no blank line or note between rows
NumberedRows = the rows of this board have their numbers in front, which would be read as tiles
    .mend = take the numbers off, and keep the rows in line
Hexoban = this is a Hexoban board, whose cells are hexagons, and only square ones can be played
    .mend = if it is meant to be square, take out the blank column between each two tiles
UnexpectedLine = this line is not part of the game above it
    .mend = remove it, or check the size line
FieldCount = this line has { $found } fields and needs { $expected }
    .mend = write it as `{ $shape }`
NotANumber = `{ $word }` is not a whole number
OutOfRange = { $field ->
        [attack] attack
        [defense] defence
        [hp] HP
        [exp] experience
        [gold] gold
        [ward] the ward
        [keys] the number of keys of one colour
        [strikes] the number of strikes
        [aura] an aura's damage
        [trap] a trap's damage
        [price] a price
        [rise] a price's rise
       *[item] an item's value
    } must be { $min } to { $max }, not { $value }
OffTheBoard = this position is not on the board of { $rows } rows and { $cols } columns
    .mend = positions count from 1, row first
NothingToDescribe = the map has `{ $tile }` at this position, not what is described here
    .mend = positions count from 1, row first
DescribedTwice = this is described a second time
    .mend = remove one of the two
Undescribed = nothing describes this `{ $tile }`
    .mend = describe it by its row and column
UnknownItem = unknown kind of item `{ $word }`
    .mend = W is a weapon, A armour and O an accessory
UnknownAccessory = unknown accessory `{ $word }`
    .mend = the accessories are HR, RE, CO, EX, DX, HU and CU
Syntax = this is not valid { $format }: { $detail }
UnknownWord = `{ $word }` is not known here
    .mend = use one of { $known }
Misspelt = `{ $word }` is not known here
    .mend = did you mean `{ $meant }`?
MissingField = the field `{ $field }` is missing
MisplacedField = the field `{ $field }` does not belong here
    .mend = a file has either `levels` or the fields of one level
NewerVersion = the file has format version { $found }, from a newer RPG Extreme; this one reads up to version { $known }
    .mend = update RPG Extreme
ReservedKey = `{ $key }` has a fixed meaning and cannot be a legend key
    .mend = use a letter
NotInLegend = `{ $key }` is not in the legend
    .mend = add it to the legend, or use one of # . ^ @ + $ * !
NoPlayer = the level has no hero or worker
    .mend = place exactly one
SecondPlayer = a second hero or worker
    .mend = a level has exactly one
NoBoss = the dungeon has no boss
    .mend = place exactly one
SecondBoss = a second boss
    .mend = a dungeon has exactly one
NoCrate = the level has no crate
CratesAndGoals = crates and goals differ in number: { $crates } and { $goals }
    .mend = give each crate one goal
WrongRuleSet = this belongs to the other rule set
    .mend = goals are for Sokoban, which has nothing else but walls, crates and the worker, on one floor
BadName = a monster needs a name, on one line
TooManyFloors = the tower is past the limit of { $limit } floors
TooManyCells = the floors together are past the limit of { $limit } cells
UnpairedStairs = these stairs stand { $count ->
        [1] only once
       *[other] { $count } times
    }, and must stand exactly twice
    .mend = give each flight a letter of its own, at both of its ends
    .editor = place the other end, on any floor
GateWithoutPlate = this { $colour } gate has no { $colour } plate
    .mend = place a plate of its colour, on any floor
tower-thing = { $what ->
        [stairs] stairs
        [floor] a second floor
        [classic] the classic rules
        [hero] a starting hero
        [trap] a trap of its own strength
        [crate] a crate
        [plate] a plate
        [gate] a gate
        [door] a door
        [key] a key
        [potion] a potion
        [attack-gem] a gem
        [defense-gem] a gem
        [ward-gem] a ward gem
        [seal] a seal
        [shop] a shop
        [sign] a sign
        [trait] a monster with traits
        [gold] a monster with gold
        [tint] a monster with a tint
        [floor-name] a floor with a name or a theme
       *[other] { $what }
    }
NeedsVersionTwo = { $what ->
        [legend] a pack with a legend of its own needs version 2 of the format
       *[other] a dungeon with { tower-thing } needs version 2 of the format
    }
    .mend = write `version: 2`
NeedsVersion = a level with { tower-thing } needs version { $version } of the format
    .mend = write `version: { $version }`
SealWithoutGuard = this seal has no guard on its floor
    .mend = give a monster on this floor the trait `Guard`
    .editor = give a monster on this floor the trait Guard
TraitTwice = this monster has the same trait twice
    .mend = remove one of the two
AccessoryInClassic = the classic rules have no accessories
    .mend = use another item, or write `rules: Dungeon`
MapAndFloors = a level has either `map` or `floors`
NotForTowers = only RON can hold a tower, and this level has { tower-thing } (floor { $floor }, row { $row }, column { $column })
StrictSize = the contest allows { $min } to { $max } rows and columns
StrictMoves = the contest allows { $min } to { $max } moves, not { $count }
StrictValue = the contest allows 1 to { $max } for { $field ->
        [attack] attack
        [defense] defence
        [hp] HP
        [exp] experience
       *[item] an item's value
    }, not { $value }
StrictName = the contest needs unique names of 1 to 10 letters, and `{ $name }` is not one
StrictBorder = the contest needs a wall all round the board
Unwinnable = this level cannot be won: { $reason }
SeemsUnwinnable = the solver found no win in its time: { $reason }
    .mend = if it can be won, store winning moves with the level
SokobanOnly = this format holds Sokoban levels only
    .mend = write a dungeon as RON or contest text
MixedRules = contest text cannot hold dungeons and Sokoban levels together
    .mend = pick one level, or write RON

WouldBeRefused = level { $number } could not be read back from this format: { $reason }
WouldBeMisread = level { $number } would not read back the same from this format
    .mend = write RON

UnusedKey = `{ $key }` is in the legend but not on the map
    .mend = remove it, or place it
IgnoredText = this text comes after the end of the input and is not read
NotMoves = this solution holds something other than moves, and is kept as a note
    .mend = the moves are L, R, U and D
UnevenTabs = tabs inside a board were read as reaching the next multiple of 8 columns
    .mend = use spaces
OpenWall = a gap in the outer wall: the worker can reach the edge, which blocks like a wall
BossUnreachable = walls keep the hero from the boss
StuckCrate = this crate is stuck from the start and can never reach a goal
DoorWithoutKey = this { $colour } door has no { $colour } key anywhere
TooManyPlates = this gate needs { $plates } { $colour } plates held, which is more than the hero and { $crates ->
        [1] one crate
       *[other] { $crates } crates
    } can hold
FloorUnreachable = no stairs reach floor { $floor }
GuardWithoutSeal = this guard has no seal on its floor
    .mend = place a seal, or remove the trait
ShopWithoutGold = the level has a shop and no gold
    .mend = give gold to the hero or to a monster
ExpInClassic = experience does nothing under the classic rules
    .mend = remove `exp`
    .editor = set it to 0
ParWithoutWin = par is { $par }, but the stored moves do not win
    .mend = store winning moves, or remove par
    .editor = store a route again, or remove it on the Level tab
ParMismatch = par is { $par }, but the stored moves win { $objective ->
        [hp] with { $actual } HP
       *[other] in { $actual }
    }
    .mend = set par to { $actual }
    .editor = store the route again
ParBeaten = par is { $par }, but the level can be won { $objective ->
        [hp] with { $best } HP
       *[other] in { $best }
    }
NotSolved = the solver found no win in its time
    .mend = store winning moves with the level
Dropped = this format cannot hold { $what ->
        [title] titles
        [author] authors
        [hint] hints
        [notes] notes
        [theme] themes
        [moves] moves
        [par] par
        [saves] stored solutions
        [look] monsters' looks
        [floor-name] floors' names and themes
       *[comments] the comments of the old file when it is written anew
    }
Renamed = contest text needs unique names of up to 10 letters, so `{ $old }` becomes `{ $new }` ({ $count } renamed in all)
TextChanged = this format cannot hold every character of { $what ->
        [title] a title
        [author] an author's name
        [hint] a hint
        [saves] a stored game's name or notes
       *[notes] the notes
    }, so that text is altered
VoidBecomesWall = this format has no empty cell, so walls stand in for them
LongLink = the link has { $count } characters, and some chat apps cut a message at { $limit }; a file is safer there
WallAdded = this format needs a wall at both ends of each row, so one was added round the board
PictureOutside = the picture `{ $path }` is outside the level's folder
    .mend = give a path such as `imp.png` or `art/imp.png`
FaultyKept = level { $number } cannot be read, so it can only be kept in the format that it is in
SameLevel = this is the same level as level { $number }
PictureUnusable = the picture `{ $path }` cannot be used, so a built-in one stands in: { $reason }
PictureTooLarge = the picture `{ $path }` is over { $limit } pixels a side, so a built-in one stands in
DoesNotFitLayout = level { $number } would be misread in the layout that the file has now
    .mend = lay the file out anew, or convert it
BecomesUnicode = the file's encoding cannot hold the new text, so it is written as UTF-8

Unwritable = it cannot be written: { $reason }
NotAFile = it cannot be written, since it is not a file
ReadOnly = the file is read-only
    .mend = make it writable, or choose another name
ChangedMeanwhile = the file was changed meanwhile, so nothing was written
PictureNotCopied = the picture `{ $path }` cannot be taken along, since something else has its name
PartedFromLinks = { $count ->
        [1] the file has another name (a hard link), which
       *[other] the file has { $count } other names (hard links), which
    } will keep the old content
OwnerChanges = the file will become yours, since it cannot be given back to its owner
PictureMissing = the picture `{ $path }` cannot be found, so the zip file goes without it

## Links

BrokenLink = the link is cut short or damaged
    .mend = copy all of it again
NewerLink = the link is from a newer RPG Extreme
    .mend = update RPG Extreme
OtherAddress = this web address holds no level of RPG Extreme, and nothing is fetched from the web
    .mend = download the file and open that; a link to a level has `rpg1.play.` or `rpg1.replay.` in it
TooLargeForLink = the level is too large for a link
    .mend = hand it over as a file
PicturesNotLinked = a link cannot hold pictures, so built-in ones will stand in for them

## Zip files

BrokenArchive = the zip file cannot be read: { $reason }
    .mend = zip the folder again, without a password
ArchiveTooLarge = the zip file holds more than { $files } files, or more than { $limit } MiB
    .mend = zip only the level file and its pictures
PathLeavesArchive = the path `{ $path }` leads out of the zip file
    .mend = zip the level's folder again
NoLevelInArchive = { $count ->
        [0] the zip file is empty
       *[other] the zip file has no level file, only { $names }
    }
    .mend = add one that ends in .ron, .txt, .in, .xsb, .sok or .slc
FaultyJoined = this change would make the zip file's level files one, and level { $number } cannot be read and so cannot go along
WordsNotJoined = each level keeps its author, but the titles and notes of the separate files are lost
PackingLost = the levels will be written as plain text, in place of all that the file holds now: its links and the words round them, or its zipped files
FileDropped = { $name } is deleted with its last level, and so are its own title and notes
FilesJoined = the zip file's { $count } level files become one, { $name }, since separate files cannot hold this change

## Mistakes in RON

MissingMark = { $what ->
        [comma] a comma
       *[colon] a colon
    } is missing here
    .mend = add `{ $mark }`
WrongMark = `{ $found }` cannot stand here
    .mend = write `{ $meant }`
StrayMark = this `{ $found }` is one too many
    .mend = remove it
Unclosed = this `{ $found }` is never closed
    .mend = add `{ $closing }` where it ends
Miswritten = { $what ->
        [text] text needs double quotes round it
        [row] each row of a map needs double quotes round it
        [inner-quote] a quote inside a text needs a backslash before it
        [backslash] a backslash in a text is written twice
        [word] this word takes no quotes
        [number] a number takes no quotes
        [whole] this must be a whole number, from 0 to 1,000,000
        [letter] a legend's key is one letter in single quotes
        [item] an item lies in a box
        [accessory] an accessory needs `Accessory( )` round it
        [amount] this needs an amount
        [colour] this needs a colour
        [content] this needs to say what it holds
        [fields] this needs its values in round brackets, each with its name
        [bare] this takes nothing in brackets
        [list] this is a list, which needs square brackets
        [table] this needs curly brackets
        [grouped] a number is whole, and has nothing between its digits
        [keys] `keys` is a list that names a colour once for each key
        [sells] a shop sells one item, so each item needs a shop of its own
        [unboxed] a shop sells the item itself, without `Box( )`
        [holds] a box holds one item, so each item needs a box of its own
        [single] this takes one value, without brackets
        [position] a position is its numbers in round brackets
       *[comment] a comment starts with two slashes
    }
    .mend = write `{ $fix }`

## Why a level is lost

place = row { $row }, column { $column }
place-in-tower = floor { $floor }, row { $row }, column { $column }
blocker-unproven = on the best routes found, { $reason }
blocker-fight = the fight costs { $cost } HP, and the hero gets there with { $hp } at most
blocker-close-fight = at the very best, the hero gets there with { $hp } HP and the fight costs { $cost }
blocker-fight-later = it takes { $needed } attack to hurt it; the hero who has that gets there with { $hp } HP at most, and the fight costs { $cost }
blocker-close-fight-later = it takes { $needed } attack to hurt it; at the very best, the hero who has that gets there with { $hp } HP and the fight costs { $cost }
blocker-unhurt = it takes { $needed } attack to hurt it, and the hero gets { $attack } at most
blocker-hazard = the hero gets there with { $hp } HP at most, and does not survive the step
blocker-doors = { $doors } { $colour } { $doors ->
        [one] door
       *[other] doors
    } on the way, and { $keys ->
        [0] no { $colour } key
        [one] only 1 { $colour } key
       *[other] only { $keys } { $colour } keys
    } to be had
blocker-door = no { $colour } key is left for this door
blocker-gate = the hero cannot have every { $colour } plate held and get through this gate
blocker-seal = this seal stays shut, since the hero cannot beat all its guards
blocker-crate = this crate cannot be pushed out of the way
blocker-wall = this wall keeps the hero from the boss
blocker-unreached = the hero finds no way there
blocker-unfinished = the search for a reason stopped here, and the hero may get further
blocker-stuck-crate = this crate can reach no goal
blocker-deadlock = no crate is stuck at the start, but every order of pushes ends with one stuck
stat-name = { $stat ->
        [attack] attack
        [defense] defence
       *[hp] HP
    }
mend-unproven = { $mend } (the least found)
mend-monster = winnable if { $name }'s { stat-name } is { $value }, not { $old }
mend-hero = winnable if the hero starts with { $more } more { stat-name }
mend-keys = winnable if the hero starts with { $more } more { $colour } { $more ->
        [one] key
       *[other] keys
    }
mend-clear = winnable without { $what ->
        [other] what is
       *[thing] the { $what }
    } at { $place }
mend-move-crate = winnable if the crate at { $place } starts at { $other }
mend-remove-crate = winnable without the crate at { $place } and the goal at { $other }
