## Menus

motto = Nothing is random. Nothing is hidden.
start-playing = Play
continue = Continue
classic-towers = Classic towers
resume = Resume
menu-here = This level
menu-go-to = Go to
menu-game = Game
menu-more = All commands…
menu-all = All commands
group-moves = Play
group-solver = Solver
group-view = View
group-files = Files
group-tools = Tools
group-pack = Floors and levels
levels = Levels
endless = Endless
editor = Level editor
settings = Settings
to-title = Title screen
quit = Quit
ok = OK
cancel = Cancel
close = Close
on = On
off = Off
less = Less
more = More
ten-back = Ten pages back
ten-on = Ten pages on
assets-missing = The game cannot start
    .text = These files are missing from this build or damaged. Install the game again.
journey = Journey
arrows-shown = Speed, or stop
stop = Stop

## Commands

do-left = Left
do-right = Right
do-up = Up
do-down = Down
do-confirm = Confirm
do-menu = Menu
do-undo = Undo
do-redo = Redo
do-restart = Restart
do-look = Look round
do-hint = Hint
do-show-me = Show me
do-light = Winnable light
do-go-back = Go back to before it
do-next = Next level
do-watch = Watch this game
do-original = Back to the replay
do-edit = Edit this level
do-to-end = To the end
do-go-to = Go to turn
do-take-over = Take over
do-type-moves = Type moves
do-pick = Pick a game
do-page-back = Previous page
do-page-on = Next page
do-zoom-in = Zoom in
do-zoom-out = Zoom out
do-zoom-fit = Reset the view
do-copy = Copy
do-copy-report = Copy the report
do-paste = Paste level or moves
do-open = Open…
do-save = Save
do-help = How to play
do-full-screen = Full screen
arrows-move = Move
arrows-look = Cursor
arrows-replay = Step and speed
arrows-choose = Choose
stop-looking = Stop looking
go-here = Go here
back-to-editor = Back to the editor
back-to-game = Back to my game
copy-moves = Copy the moves
save-replay = Save as a replay…
do-floor-down = Floor below
do-floor-up = Floor above
do-previous = Previous level
do-notes = About this level
do-table = Monster table
do-overview = All floors
overview-advice = Choose a floor with stairs to walk there, or one with an eye to look at it.
do-reverse = In reverse
play-forward = Forward
reverse-chip = In reverse
reverse-resume = Resume reverse
reverse-jump = Pull the crates onto the goals. Start on any free cell, by a click. Walk into a crate to take hold or let go, and back away to pull. Or drag it.
    .touch = Pull the crates onto the goals. Tap any free cell to start there. Walk into a crate to take hold or let go, and back away to pull. Or drag it.
reverse-pull = Pull the crates onto the goals, and leave the worker a way to the ring.
reverse-shut-out = The crates are right, but the worker has no way back to the ring.
reverse-no-room = Every cell is a goal, so the worker has nowhere to start.
reverse-finished = Your reverse game is now a forward solution.
reverse-met = You have met your forward game. The two are now one solution.
reverse-misfit = That reverse game does not fit this level: a step is blocked, or a jump after a pull goes where the worker cannot walk.
bookmark-reverse = Pull { $count }, in reverse
hint-pull = pull the marked crate along the gold dots.
count-pulls = { $count } { $count ->
        [one] pull
       *[other] pulls
    }
do-improve = Improve this solution
do-reach = Best HP
do-review = Where was HP lost?
do-judge = Blows and output
do-search = Search
do-unsolved = Unsolved only
do-export = Export my solutions…
do-import = Import from a file…

## Settings

set-volume = Volume
set-speed = Animation speed
set-reduced-motion = Reduced motion
set-scale = Interface scale
    .help = The interface grows only as far as the window has room for it.
set-language = Language
language-english = English
language-korean = Korean
no-korean-font = No Korean font is installed, so the game stays in English. On Debian or Ubuntu, install fonts-nanum.
change-keys = Change keys…
keys-advice = Choose a line to give it another key. Point at it to see all its keys.
    .touch = Choose a line to give it another key. Press and hold it to see all its keys.
keys-reset = Usual keys
key-taken = That key was in use. “{ $name }” is now on { $key }.
press-a-key = Press a key for “{ $name }”, or Esc to keep the old one.
set-skin = Skin
    .help = Takes the PNG files in { $folder } in turn. “rpg-extreme skin” writes ours to start from.
own-skin = Built in
skin-misfit = { $file } is no skin: it must be 256 pixels wide.

## The level list

own-levels = My levels
    .empty = Levels that you save from the editor or put in { $folder } appear here.
    .none = Levels that you save from the editor appear here.
group-before = Previous group
group-after = Next group
level-number = Level { $number }
pasted-text = Pasted text
in-progress = begun
par = { $unit ->
        [hp] Par { $par } HP
       *[other] Par { $par }
    }
par-pushes = Par { $par } { $par ->
        [one] push
       *[other] pushes
    }
best = Best { $best }
medal-won = Won
medal-near = Won within a fifth of par
medal-par = Won in par
prompt-level = Go to level
    .help = Its number in this collection.
level-out-of-range = Give a number from 1 to { $count }.
none-match = No level here matches.
import-solutions = Import solutions as mine…
level-of = { $collection }, { $number } of { $count }
by-author = by { $author }
target = Target { $target }

## Endless

rules = Game
rules-dungeon = Dungeon
rules-classic = Classic
rules-sokoban = Sokoban
difficulty = Difficulty
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
size = Size
size-small = Small
size-usual = Medium
size-large = Large
seed = Seed
    .help = The same choices give the same level everywhere.
    .bad = A seed is a whole number of up to 19 digits.
roll-seed = Another seed
generating = Building a level and checking that it can be won…
    .failed = This seed gave no level of that difficulty. Try another seed or a larger size.
rules-tower = Tower
run-start = Start a run
    .text = Each level is harder than the last. Help from the coach, or giving up, ends the streak.
run-go-on = Go on with the run
run-give-up = Give up the run
run-give-up-title = Give up the run?
run-give-up-text = Your streak of { $streak } ends, and a new run starts.
help-title = Take help?
help-costs-medal = A win with help earns no medal. To earn one after all, start the level again.
help-costs-streak = A win with help also ends your streak of { $streak }.
taken-over-chip = From the replay
streak = Streak { $streak }, best { $best }
daily = Level of the day
    .text = The same for everyone
    .won = Won in { $best }
to-order = Or one to order

## The side panel

hero-level = Hero level { $level }
count-turns = { $count } { $count ->
        [one] turn
       *[other] turns
    }
count-pushes = { $count } { $count ->
        [one] push
       *[other] pushes
    }
count-moves = { $count } { $count ->
        [one] move
       *[other] moves
    }
count-hp = { $count } HP
hp-of = HP { $hp } / { $max }
exp-of = EXP { $exp } / { $needed }
attack = Attack
    .tip = { $own } of your own and { $gear } from your weapon
defense = Defence
    .tip = { $own } of your own and { $gear } from your armour
empty-slot = A free slot for an accessory
crates-placed = { $placed } of { $all } on goals
point-at-things = Point at a monster, box or trap to see what it would do, or press { $key }.
    .touch = Tap to walk, or swipe to step. Press and hold a monster, box or trap to see what it would do.
point-at-crates = Click to walk. Drag a crate to where it should go, or press { $key } for a cursor.
    .touch = Tap to walk, or swipe to step. Drag a crate to where it should go.
fatal-again = That would kill you. Do it again if you mean it.
thumb-take-over = Take over
take-over-to-push = Take over at any turn to move the crates yourself.
exp = Experience
    .tip = The costs on the board are now those after the next level. A star marks a kill that would give it.
tab-monsters = Monsters
tab-log = Log
table-cost = Costs
table-cost-at = { $cost } at { $at }
table-cost-and-next = cost, cheaper at
table-values =
    .exp = attack / defence / HP  + EXP
    .gold = attack / defence / HP  + gold
table-next = cheaper
table-attack = The next attack at which it costs less, and the cost then
table-defense = The next defence at which it costs less, and the cost then
records-own = Your pushes / moves
records-file = The file’s best solutions
fewest-pushes = Fewest pushes
fewest-moves = Fewest moves
pushes-and-moves = { $pushes } / { $moves }

## Forecasts

boss-named = { $name } (boss)
fight-costs = Costs { $cost } HP, leaves { $left }
fight-fatal = Fatal: costs { $cost } of { $hp } HP
fight-blows = { $count ->
        [one] You strike once, for { $damage }
       *[other] You strike { $count } times, for { $damage } each
    }
fight-blows-opening = You strike { $count ->
        [one] once, for { $first }
       *[other] { $count } times: { $first }, then { $damage } each
    }
fight-returns = { $count ->
        [0] It falls before it can strike
        [one] It strikes once, for { $damage }
       *[other] It strikes { $count } times, for { $damage } each
    }
fight-returns-parried = { $count ->
        [0] It falls before it can strike
        [one] It strikes once, and you parry
       *[other] It strikes { $count } times, for { $damage } each but the first
    }
fight-exp = +{ $exp } EXP
fight-levels-up = +{ $exp } EXP: level up, full heal
fight-cheaper = At attack { $attack } it costs { $cost }
would-revive = You would revive at the start
loot-attack = Attack { $old } → { $new }
loot-defense = Defence { $old } → { $new }
loot-downgrade = A downgrade: it replaces the better one that you have.
loot-slot = Takes slot { $slot } of 4
loot-already-worn = Lost: you already wear one
loot-no-slot = Lost: all four slots are full
trap = Spike trap
    .text = It stays, and armour does not help. Bumping a wall while on it hurts again.
trap-fatal = This would kill you
weapon = Weapon +{ $value }
    .text = Adds to your attack. It replaces the weapon that you hold, even a better one.
    .classic = Adds to your attack, in place of a weaker weapon.
armor = Armour +{ $value }
    .text = Adds to your defence. It replaces the armour that you wear, even a better one.
    .classic = Adds to your defence, in place of weaker armour.
accessory-regeneration = Regeneration
    .text = Heals 3 HP after every fight that you win.
accessory-reincarnation = Reincarnation
    .text = When you die it is used up, and you return to the start at full HP.
accessory-courage = Courage
    .text = Your first blow in each fight uses twice your attack.
accessory-experience = Experience
    .text = Each kill gives a fifth more experience, rounded down.
accessory-dexterity = Dexterity
    .text = Traps deal 1. With Courage, the first blow is tripled.
accessory-hunter = Hunter
    .text = Heals you fully before the boss, whose first blow deals nothing.
accessory-cursed = Cursed
    .text = Does nothing, and fills a slot for good.

## The log

log-goal = A crate is on a goal
log-trap = Spikes: −{ $damage } HP
log-item = Took { $item }
log-beat = Beat { $name }: −{ $cost } HP
log-beat-unhurt = Beat { $name } unhurt
log-fell = Fell to { $name }
log-healed = Healed { $hp } HP
log-revived = Revived at the start
log-level = Reached level { $level }
log-won = Victory!
log-died = Defeat
banner-level = Level { $level }!
banner-revived = Revived!
log-potion = A potion of { $of } healed { $hp } HP
log-stairs = Took the stairs to floor { $floor }
log-jam = A crate jammed the spikes
log-door = Spent a { $colour } key
log-gate-open = The { $colour } gate opened
log-gate-shut = The { $colour } gate shut
log-push = Pushed a crate
log-already-worn = { $item } wasted: already worn
log-no-slot = { $item } wasted: no slot
log-downgrade = { $item } replaced your +{ $old }
log-unused = { $item } is weaker than yours
log-bought = Bought { $item }: −{ $price } gold
log-aura = Aura: −{ $damage } HP
log-unsealed = The seals opened
log-with-gold = { $line }, +{ $gold } gold

## Playing

playtest-of = Playtest: { $title }
continued = Continuing at turn { $turn }. { $key } starts again.
    .touch = Continuing at turn { $turn }.
crate-cannot-move = That crate cannot be moved now.
crate-cannot-go = The crate cannot be pushed there.
victory = Victory!
defeat = Defeat
won-dungeon = { $turns } { $turns ->
        [one] turn
       *[other] turns
    }, with { $hp } of { $max } HP left.
won-sokoban = { $pushes } { $pushes ->
        [one] push
       *[other] pushes
    } in { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
won-classic = { $hp } HP left, after { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
won-won = { $unit ->
        [hp] Par is { $par } HP: much more can be saved.
       *[other] Par is { $par }: there is a much shorter way.
    }
won-near = Close to the par of { $par }.
won-par = Right on the par of { $par }.
won-under-par = Better than the par of { $par }!
won-helped = Won with help. Win it yourself for a medal.
killed-by = { $name } killed you at turn { $turn }.
killed-by-aura = The aura of { $name } killed you at turn { $turn }.
killed-by-trap = A spike trap killed you at turn { $turn }.

## The coach

coach-thinking = Looking for a way to win…
coach-refining = There is a win. Looking for the best way…
restarted = Back at the start. Redo brings your moves back.
coach-showing = Showing the way.
coach-showing-hp = Showing the way to a win with { $hp } HP.
coach-unknown = The coach found no win, and no proof that there is none.
hint-fight = fight { $name }.
hint-fall = fall to { $name } on purpose, and revive.
hint-take = take { $item }.
hint-buy = buy { $item }.
hint-trap = die on the spikes on purpose, and revive.
hint-push = push the marked crate along the gold dots.
crate-stuck = A crate can now never get to where it is needed.
lost-at = The game was lost at turn { $turn }.
lost-by = The game was lost by turn { $turn } at the latest.
lost-looking = Looking for the turn that lost the game…
lost-from-the-start = This level cannot be won.
light-winnable = Still winnable
light-lost = Lost
light-unknown = Not known
light-thinking = Thinking…
hint-door = open the { $colour } door.
hint-here = Next, { $deed }
hint-elsewhere = Take the marked stairs, and go to floor { $floor }. There, { $deed }
hint-step-off = { $hint } To take the stairs that you stand on, step off and back on.
hint-crossing = { $hint } Where the dots cross unmarked stairs, take them and come straight back.
nudge-elsewhere = { $target }, on floor { $floor }
nudge = Aim for: { $target }. Press { $key } again for the way.
    .touch = Aim for: { $target }. Ask again for the way.
nudge-because = { $target }. { $reason }
because-saves = It saves { $hp } HP on { $name }
because-hurts = It lets you hurt { $name }
because-survives = It lets you survive { $name }
because-opens = That opens the way to { $item }
because-levels = It brings a level-up
nudge-sale = { $item } in the shop
nudge-crate = the marked crate
hint-lost = There is no hint: the game cannot be won from here.
cost-step = That step led to where there is no way on.
cost-gear = With { $item } you could still have won.
cost-replaced = { $item }, replaced at turn { $turn }, would have won this fight.
cost-key = With that key you could still have won.
cost-slot = With that slot free you could still have won.
cost-revival = With Reincarnation you could still have won.
cost-level-up = The level-up came too early: with it still ahead you could have won.
cost-hp = With those { $hp } HP you could still have won.
cost-gold = With that { $gold } gold for something else, you could still have won.
improving = { $unit ->
        [hp] Searching for a way that leaves more HP…
       *[other] Searching for a shorter way…
    }
improved-proven = { $unit ->
        [hp] Proven the most HP. It earns no medal.
       *[other] Proven the shortest. It earns no medal.
    }
improved-not = Nothing better was found.
improved-not-proven = { $unit ->
        [hp] Proven the most HP: it cannot be improved.
       *[other] Proven the shortest: it cannot be improved.
    }
improved-tie = The same number of pushes, in { $now } moves instead of { $before }.
improved-tie-moves = The same number of moves, with { $now } pushes instead of { $before }.
improved-tie-hp = The same HP, in { $now } turns instead of { $before }.
reach-searching = A win from here can leave { $hp } HP. Looking for more…
reach-known = A win from here can leave { $hp } HP: the most that was found.
reach-proven = A win from here can leave { $hp } HP, and no more.
run-this = This run
run-par = Par
run-number = Your run { $number }
improved = The best that was found. It earns no medal.
watch-result = Watch it

## Replays

replay = Replay
play = Play
pause = Pause
step-back = Step back
step-on = Step on
to-start = To the start
last-event = Previous event
next-event = Next event
slower = Slower
faster = Faster
speed = { $speed } / s
turn-of = Turn { $turn } / { $turns }
no-moves = There are no moves to watch.
out-of-moves = Out of moves
pick-title = Pick a game
replay-own = The level’s own moves
replay-saved = Stored game { $number }
replay-best = Best known
replay-your-best = Your record
prompt-moves = Moves to watch
    .help = Type or paste L, R, U and D in either case. Counts work too: 3R 2(UL).
prompt-turn = Go to turn
    .help = Turn 0 is the start.
turn-out-of-range = Give a number from 0 to { $turns }.
tab-solutions = Solutions ({ $count })
tab-levels = Levels ({ $count })
place-of-player = The player’s row and column
place-of-pointer = The pointer’s row and column
fight-of-turn = The fight of turn { $turn }
blow = deals { $damage } → { $left }
more-rounds = { $count } more { $count ->
        [one] round
       *[other] rounds
    } alike
no-fight = There is no fight in this turn.
output-judge = The judge’s output
output-own = Your program’s
output-paste = Paste your output
output-advice = Paste what your program prints for the moves up to this turn.
output-same = The two are the same.
output-differs = First difference: line { $line }, column { $column }

## Help

topic-dungeon = Dungeon
topic-accessories = Accessories
topic-sokoban = Sokoban
topic-coach = Coach and controls
topic-keys = Keys
help-aim = Kill the boss
    .text = Each step is a turn, and only you move. Nothing is random, so the order in which you meet things decides the game. Undo is free.
help-fights = Fights
    .text = Walk into a monster to fight it to the end. You strike first, then you take turns. A blow deals attack minus defence, and at least 1.
help-costs = The number on a monster
    .text = It is the HP that the fight would cost you now. A skull means that you would die. Point at the monster for the details.
    .touch = It is the HP that the fight would cost you now. A skull means that you would die. Press and hold the monster for the details.
help-levels = Levels
    .text = Level N needs 5 × N experience. A new level adds 5 HP, 2 attack and 2 defence, and heals you fully. Spare experience is lost.
help-gear = Boxes
    .text = A box shows what it holds, and you take it by stepping on it. A weapon or armour replaces yours, even a better one.
help-traps = Traps
    .text = Spikes deal 5 HP each time, whatever your armour. Bumping a wall while you stand on them hurts again.
help-slots = Four slots
    .text = You cannot take one off. A fifth, or a second of one kind, is lost.
help-goals = Fill the goals
    .text = Push every crate onto a goal. Par counts pushes, so walking is free.
help-pushing = Pushing
    .text = You push one crate at a time, onto a free cell. You can never pull.
help-dragging = Dragging
    .text = Drag a crate to where it should go, and the worker finds the pushes. One undo takes them all back.
help-stuck = Stuck crates
    .text = A crate that can never reach a goal turns red at once, and the coach offers the way back.
help-hints = Hints
    .text = “Hint” marks what to aim for, and a second press the way. “Show me” plays the rest, for no medal.
help-light = The winnable light
    .text = Turn it on to see after each move whether you can still win. It says “lost” only when that is proven.
help-going-back = Where did it go wrong?
    .text = After a death or a dead end, the coach names the turn that lost the game and what it cost.
help-medals = Medals
    .text = One for a win, a better one within a fifth of par, and the best for par itself.
help-mouse = Mouse
    .text = Click a cell to walk there. The walk avoids every fight, box and trap. The wheel zooms, and the right button drags the view.
help-gamepad = Gamepad
    .text = Pad or stick moves. A confirms, B undoes, X redoes, Y hints, Select gives a cursor, and Start opens a menu with all the rest.
topic-touch = Touch
help-tap = Tap to walk
    .text = Tap a cell to walk there. The walk avoids every fight, box and trap. Tap a monster to fight it.
help-hold = Press and hold to look
    .text = Hold a monster, box or trap to see what it would do. That makes no move. Hold a button that has no words to see its name.
help-swipe = Swipe to step
    .text = A swipe on the board takes one step. On a card or a list, it scrolls or turns the page.
help-pinch = Two fingers
    .text = Pinch to zoom, and move both fingers to move the view.
help-fatal = Fatal steps
    .text = A tap or swipe that would kill you only warns. If you mean it, do it again while the warning shows.
topic-towers = Towers
help-doors = Keys and doors
    .text = Stepping into a door spends a key of its colour, and the door is gone. There may be more doors than keys.
help-gates = Plates and gates
    .text = A gate is open while every plate of its colour, on any floor, is held by a crate or by you. From the last plate you can step into a gate beside it.
help-crates = Crates
    .text = Push one onto floor, a plate or an open gate, but never onto your starting cell. On spikes it jams them, and both are gone.
help-potions = Potions and gems
    .text = A potion heals at once, and what you do not need is wasted. A gem adds to your own attack or defence for good.
help-stairs = Stairs
    .text = One step takes you to their other end. The arrows above the board show any floor, and a click there walks you to it.
    .touch = One step takes you to their other end. The arrows above the board show any floor, and a tap there walks you to it.
help-shapes = Colours and shapes
    .text = Red is a circle, green a triangle, blue a square and yellow a cross. Keys do nothing to gates, nor plates to doors.
help-planning = Planning
    .text = The table lists every monster left. Point at a box or the EXP bar to see what the costs would become.
    .touch = “Monsters” lists every monster left. Press and hold a box or the EXP bar to see what the costs would become.
topic-classic = Classic
topic-traits = Traits
help-classic = The score is HP
    .text = Under the classic rules there are no levels and no maximum of HP. Walking is free. Win with as much HP left as you can.
help-unhurt = Blows can deal nothing
    .text = A blow deals attack minus defence, and may deal 0. A monster that you cannot hurt blocks like a wall, and shows a red shield.
help-shops = Gold and shops
    .text = Monsters leave gold. Step against a shop, or click it, to buy. Each sale may raise the price of every shop on its floor.
    .touch = Monsters leave gold. Step against a shop, or tap it, to buy. Each sale may raise the price of every shop on its floor.
help-ward = The ward
    .text = It takes the first so much damage of every fight, and is whole again for the next. Traps and auras pass through it.
help-seals = Seals and signs
    .text = A seal is a wall until every guard on its floor is dead. Point at a sign, or face it, to read it.
    .touch = A seal is a wall until every guard on its floor is dead. Press and hold a sign, or face it, to read it.
help-reach = How much is in reach?
    .text = “Best HP” asks the coach. After a win, “Where was HP lost?” lists your dearest decisions.

## Towers

colour = { $colour ->
        [red] Red
        [green] Green
        [blue] Blue
       *[yellow] Yellow
    }
floor-number = Floor { $floor }
floor-of = Floor { $floor } / { $floors }
key = { colour } key
    .text = Opens one door of its colour. You can carry any number.
potion = Potion +{ $value }
    .text = Heals at once, up to your maximum. It is used up even at full health.
    .classic = Adds to your HP at once. There is no maximum.
attack-gem = Attack gem +{ $value }
    .text = Adds to your own attack for good.
defense-gem = Defence gem +{ $value }
    .text = Adds to your own defence for good.
door = { colour } door
    .text = Stepping into it spends a key of its colour.
plate = { colour } plate
    .text = A crate or the hero holds it down.
gate = { colour } gate
    .text = Open while every plate of its colour is held.
stairs = Stairs
    .text = One step takes you to the other end.
crate = Crate
    .text = It holds a plate down, or jams a trap and is gone. Drag it to where it should go.
stairs-lead = To floor { $floor }, row { $row }, column { $column }
door-keys = You have { $keys } { $keys ->
        [one] key
       *[other] keys
    } for it
door-left = Left of this colour: { $doors } { $doors ->
        [one] door
       *[other] doors
    }, { $keys } { $keys ->
        [one] key
       *[other] keys
    } to find
gate-open = Open: { $held } of { $plates } held
gate-shut = Shut: { $held } of { $plates } held
plates-on = Plates on { $count ->
        [one] floor
       *[other] floors
    } { $floors }
gates-on = Gates on { $count ->
        [one] floor
       *[other] floors
    } { $floors }
loot-keys = Keys { $old } → { $new }
loot-heals = Heals { $healed }, to { $hp } HP
loot-wasted = { $hp } would be wasted
loot-hurts = You could then hurt { $count } more { $count ->
        [one] monster
       *[other] monsters
    }
loot-ward = Ward { $old } → { $new }
loot-unused = Weaker than yours: left unused

## Classic towers

ward = Ward
    .text = It takes this much of each fight’s damage.
gold = Gold
    .text = Monsters leave it, and shops take it.
ward-gem = Ward gem +{ $value }
    .text = Your ward takes this much more of every fight’s damage.
shop = Shop
    .text = { $rise ->
        [0] Click it, or step against it, to buy.
       *[other] Click it to buy. Each sale on this floor adds { $rise } to its price.
    }
    .touch = { $rise ->
        [0] Each tap on it, or step against it, buys one more.
       *[other] Each tap on it buys one more. A sale on this floor adds { $rise } to its price.
    }
shop-price = Costs { $price } gold, leaves { $left }
shop-short = Costs { $price } gold: { $short } short
sign = Sign
seal = Seal
    .text = A wall until every guard on its floor is dead.
seal-guards = { $count } { $count ->
        [one] guard
       *[other] guards
    } left
aura = Aura
    .text = Each turn that ends beside the monster hurts, whatever your armour and ward.
aura-also = An aura there takes { $damage } HP more
fight-unhurt = You need attack { $attack } to hurt it
    .text = Until then it blocks like a wall.
fight-warded = Your ward takes { $hp } of that
trait-swift = Swift
    .text = it strikes first
    .help = It has the first round of the fight, so even a kill in one blow costs HP.
trait-magic = Magic
    .text = it ignores defence
    .help = Its blows count your defence, armour included, as 0. Only attack and the ward help.
trait-solid = Solid
    .text = it loses only 1 HP a blow
    .help = No blow takes more than 1 from it, however strong you are.
trait-strikes = Strikes
    .text = { $number } blows a round
    .help = It strikes several blows in each of its rounds, so defence counts several times.
trait-aura = Aura
    .text = { $number } HP a turn beside it
    .help = Each turn that ends beside it takes HP while it lives. The cells are marked, and auras add up.
trait-guard = Guard
    .text = it keeps the seals shut
    .help = The seals of its floor open when the last guard there is dead.

## The journey

next-up = Next: { $title }
chapter-cleared = Chapter cleared: { $chapter }
boss-beaten = { $name } is beaten
chapter-left = { $count ->
        [one] One level
       *[other] { $count } levels
    } of { $chapter } still to win without help.
to-ending = The ending
the-end = The End
    .text = The Watcher’s eye has closed. Nothing was left to chance and nothing was hidden: every step of the way up was yours.
totals = { $won } of { $levels } levels won, and { $turns } turns on the road
best-streak = Longest Endless streak: { $best }
credits = Code, art, sound and levels by the RPG Extreme developers. The dungeon’s rules are those of Baekjoon problem 17081. Sokoban was invented by Hiroyuki Imabayashi. Made with Bevy, and set in Inter by Rasmus Andersson.

## Bookmarks

tab-hero-level = Hero level

## A picture of a level

poster-dungeon = A dungeon: beat the boss in the fewest turns.
poster-classic = A classic tower: beat the boss with the most HP left.
poster-sokoban = Sokoban: push every crate onto a goal.
poster-par = Par is { $score }.
poster-author = By { $author }.
poster-costs = The number on a monster is the HP that its fight costs the hero as they are now. On red, the hero cannot win it yet.
poster-hero = The hero
poster-worker = The worker
    .text = Pushes one crate at a time, and cannot pull.
poster-numbers = HP { $hp } · attack { $attack } · defence { $defense }
poster-exp = { $exp } EXP
poster-gold = { $gold } gold
poster-ward = ward { $ward }
poster-cost = costs { $cost } HP
poster-unhurt = needs { $attack } attack
poster-shop = Shop: { $item }
    .text = { $rise ->
        [0] It costs { $price } gold.
       *[other] It costs { $price } gold, and { $rise } more after each sale on its floor.
    }
poster-crate = Crate
    .text = Each must end on a goal.
poster-tower-crate = Crate
    .text = It can be pushed. It holds a plate down, or jams a trap.
poster-goal = Goal
    .text = Any crate may fill it.
poster-trap = Spike trap
    .text = Each turn that ends on it takes this much HP.
poster-stairs = Stairs
    .text = One step takes you to the floor that they name.
poster-more = { $count } more kinds are not listed.
