## Tools

do-brush = Brush
do-line = Line
do-rectangle = Rectangle
do-fill = Fill
do-eraser = Eraser
do-picker = Picker
do-select = Select and move
do-cut = Cut
do-delete = Delete
do-playtest = Playtest
do-route = Show the route
do-store-route = Store as par
do-new = New level
do-save-as = Save as…
use-tool = Use the tool
let-go = Deselect
to-panels = Panels
to-board = Board
paste-here = Paste
copy-as-text = Copy as text
copied-region = Selection copied
copied-level = Level copied
which-rules = Which game is it for?
do-add-floor = Add a floor above
do-remove-floor = Remove this floor
do-lower-floor = Move this floor down
do-raise-floor = Move this floor up
place-other-end = Now place the other end.
do-search-longer = Search longer
do-rotate = Rotate
do-mirror = Mirror

## The palette

in-this-level = In this level
ink-wall = Wall
ink-floor = Floor
ink-seal = { seal }: { seal.text }
ink-goal = Goal
ink-void = Nothing
ink-monster = { $name }: attack { $attack }, defence { $defense }, { $hp } HP, { $exp } EXP
ink-monster-classic = { $name }: attack { $attack }, defence { $defense }, { $hp } HP, { $gold } gold
player-classic = Hero
player-dungeon = Hero
player-sokoban = Worker

## The inspector

tab-level = Level
tab-floor = Floor
tab-hero = Hero
tab-thing = Thing
page-fight = Fight
page-looks = Looks
nothing-to-inspect = Choose a monster, box, shop, sign or trap on the palette, or pick one on the board, to set its values.
hero-starts-with = The hero starts with
field-floor-name = The floor’s name
theme-of-level = The same as the level’s
field-gold = Gold
field-ward = Ward
field-strikes = Blows
field-aura = Aura
field-trap = Damage
field-sign = The sign’s text
field-price = Price
field-rise = Rise
    .text = Each sale by any shop on the floor adds the rise to the price.
shop-sells = Sells { $item }
own-picture = Or a picture
tint = Tint
tint-none = No tint
tint-red = Red
tint-orange = Orange
tint-yellow = Yellow
tint-green = Green
tint-blue = Blue
tint-violet = Violet
tint-white = White
tint-black = Black
field-name = Name
field-folder = Folder or file
field-attack = Attack
field-defense = Defence
field-hp = HP
field-exp = Experience
field-item = Value
field-boss = This is the boss
costs-a-new-hero = Costs a new hero { $cost } HP.
kills-a-new-hero = Kills a new hero: it costs { $cost } HP.
changes-count = { $count ->
        [0] This sets what you paint next.
        [one] This changes the marked one.
       *[other] This changes the { $count } marked.
    }
change-all = Mark all like it ({ $count })
field-title = Title
field-author = Author
field-hint = Hint
theme = Theme
theme-crypt = Crypt
theme-moss = Moss
theme-forge = Forge
theme-frost = Frost
theme-abyss = Abyss
theme-warehouse = Warehouse
size-of = Size: { $cols } × { $rows }
side-left = Left
side-right = Right
side-top = Top
side-bottom = Bottom
shrink = Move this side in
widen = Move this side out
cut-away = Cut away with that side: { $count }. Undo brings all back.
stored-route = Stored: par { $par }, { $count } moves
stored-broken = The stored route no longer wins in par.
stored-moves = { $count ->
        [0] No route is stored.
       *[other] Stored: { $count } moves, no par
    }
forget-route = Remove the stored moves and par
field-picture = A PNG beside the level file, as its look
field-shared = Shared by the pack
changes-all-levels = This changes it in every level.

## The solver

verdict-invalid = Not a level yet
problems = Problems
verdict-proven = { $unit ->
        [hp] Winnable with { $score }, proven the most
       *[other] Winnable in { $score }, proven shortest
    }
verdict-best = { $unit ->
        [hp] Winnable with { $score }, the best found
       *[other] Winnable in { $score }, the best found
    }
verdict-shortening = { $unit ->
        [hp] Winnable with { $score }; searching for more…
       *[other] Winnable in { $score }; searching for less…
    }
route-stored-unproven = The route is stored, with par { $par }. That is the best found, and not proven.
verdict-lost = Not winnable: proven
verdict-searching = Searching for a win…
verdict-unknown = Not known: no win was found in time
untouched = { $count ->
        [0] The route touches everything.
       *[other] The route never touches the { $count } marked.
    }
hp-along = HP from { $least } to { $most }
no-route-yet = The solver has no route yet.
route-stored = The route is stored, with par { $par }. That is proven the best.
route-stored-searching = The route is stored, with par { $par }. The solver goes on, and stores any better one.
route-stored-own = Your route is stored, with par { $par }.
route-kept = The stored route is as good or better, so it stays, with par { $par }.
cannot-playtest = It cannot be played yet: { $reason }
no-route-ever = There is no route to store: this level cannot be won.

## Saving

untitled = Untitled
unsaved = Save your changes?
    .text = { $file } has changes that are not saved.
    .new = Your work has not been saved yet.
discard = Discard
cannot-save = It cannot be saved there
save-loses = Saving would lose something
save-anyway = Save anyway
lay-out-anew = Rewrite the whole file
    .text = Rewriting the whole file keeps every level, and loses its comments and layout.
changed-outside = The file was changed outside the editor. Saving will ask what to keep.
    .title = The file has changed
    .text = { $file } was changed outside the editor after you opened it.
take-theirs = Load the file
recover = Recover
    .title = Unsaved work was found
    .text = The editor closed without saving “{ $name }”.
saved-levels = { $count ->
        [one] Saved to
       *[other] All { $count } levels saved to
    } { $file }

## The pack

do-pack = All levels
do-add-level = Add a level
do-duplicate = Duplicate this level
do-move-earlier = Move it earlier
do-move-later = Move it later
do-prove-all = Prove all
delete-level = Delete this level
deleted-level = Level { $number } is deleted. { $key } brings it back.
    .touch = Level { $number } is deleted. Undo brings it back.
paste-levels = Paste levels
proving = Stop proving ({ $left } left)
proved-all = Pars proven: { $proven }. Only the best found: { $unproven }. Levels without a win: { $without }.
imported-levels = Added { $count } { $count ->
        [one] level
       *[other] levels
    }
pack-title = Title of the pack
pack-author = Author of the pack
pack-notes = Notes
shared = Shared by all levels
    .none = Tick “Shared by the pack” on a monster or box, and one change to it is made in every level.
broken-pars = The par no longer holds in { $count ->
        [one] level
       *[other] levels
    } { $levels }
card-proven = { $unit ->
        [hp] { $score } HP, proven
       *[other] Wins in { $score }, proven
    }
card-best = { $unit ->
        [hp] { $score } HP, best found
       *[other] Wins in { $score }, best found
    }
card-lost = Not winnable
card-broken = Its par is broken
card-unreadable = Cannot be read
export-zip = Export as one zip file…

## Pictures

choose-picture = Choose…
picture-needs-monster = Choose a monster first, on the palette or with the picker. The picture is for it.
picture-copied = The picture was copied in as { $file }.
picture-refused = { $file } cannot be a monster’s picture: { $reason }
    .kind = it is not a PNG file that can be read
    .size = it is over { $limit } pixels a side
save-first = Save first
    .text = A picture is kept beside the level’s file, so the level needs a file first.

## Balance

do-balance = Balance
do-mend = Apply the smallest mend
show-blocker = Show floor { $floor }
apply-mend = Apply
more-mends = { $count } more
mends = Choose one to apply it
mends-searching = Looking for changes that mend it…
mends-none = No single change was found that mends it.
mended = The change is made. { $key } takes it back.
    .touch = The change is made. Undo takes it back.
players = Players who do not think
player-straighttoboss = Straight to the boss
player-cheapestfight = Cheapest fight first
player-everybox = Every box first
player-nearestgoal = Nearest goal first
player-random = Random
watch-player = Watch: { $player }
trial-lost = Loses
trial-all-lost = Loses all { $routes } tries
trial-won = { $unit ->
        [hp] Wins with { $score }
       *[other] Wins in { $score }
    }
trial-some-won = Wins { $wins } of { $routes }, at best { $unit ->
        [hp] with { $score }
       *[other] in { $score }
    }
spare = Not needed
find-spare = What does the best route not need?
show-spare = Show
spare-count = { $count ->
        [one] The best route does without 1 thing.
       *[other] The best route does without { $count } things.
    }
spare-marked = { $count ->
        [0] The best route needs everything.
       *[other] The best route does without the { $count } in purple frames.
    }
hp-chart = HP along the best route: choose a turn to watch from
hp-at-turn = Turn { $turn }: { $hp } HP
table-title = Monsters
table-of-level = This level
table-of-pack = Whole pack
column-levels = Levels
column-count = Count
column-attack = Attack
column-defense = Defence
column-hp = HP
column-exp = EXP
column-gold = Gold
column-cost = Route cost
table-not-met = not met
find-slack = How far can they rise?
slack-any = no limit
slack-up-to = up to { $value }
slack-at-least = { $value } or more
slack-help = This level is still won if one number rises so far. “Or more” is the most found.
