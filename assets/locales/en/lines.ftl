## Lines

do-bookmarks = Runs and lines
help-bookmarks = Lines and the route
    .text = Nothing that you play is lost: “Runs and lines” has every game, to go back to or compare. In “Route” you move one decision, and the rest follows.
taken-over = Playing on from the replay. Your own game stays as it was, and this one is kept among your lines.
won-before = You have won this level before. { $key } opens your route, to improve it.
    .touch = You have won this level before. Open “Route” to improve it.
lines-tree = Tree
lines-wins = Wins
lines-rule = Of two wins that differ only in walking, the shorter is kept. Of the unnamed lines that stop within { $short } decisions of another, the latest { $most } are kept.
lines-empty = Every game that you play of this level is kept here.
    .wins = You have not won this level yet.
    .reading = Reading the lines…
lines-export = Export…
lines-import = Import…
lines-undelete = Undo delete
bookmark-add = Mark this position
bookmark-unnamed = { $unit ->
        [hp] Turn { $turn }, { $hp } HP
        [pushes] At move { $turn }, push { $pushes }
       *[other] Turn { $turn }
    }
line-present = This game
line-unnamed = Left at turn { $turn }
    .dead = Lost at turn { $turn }
line-unreadable = Unreadable
    .text = The moves of this line cannot be read.
line-parts = Turn { $turn }: { $step }
    .first = From the start
    .same = The same decisions, with other things on the way
    .stops = The same way, to turn { $turn }
line-won = Won
line-dead = Defeat
line-record = Record
line-unfinished = Unfinished
line-broken = A step fails
line-go = Go there
line-rename = Name this line
    .help = A line with a name is kept until you delete it.
line-deleted = Deleted. “Undo delete” brings it back until you close the game.
line-stays = This line stays.
    .record = This line is a record of yours, so it stays.
    .present = This is the game on the board. Go to another line to delete it.
imported-solutions = The games of { $count } { $count ->
        [one] level
       *[other] levels
    } are now among your lines, and their wins are yours
    .none = That file has no stored game, so nothing was imported.
nothing-to-export = You have no game here to export yet.

## Comparing two lines

compare = Compare
compare-previous = With the line before
compare-next = With the next line
compare-go = Go to the other line
compare-reversed = A game in reverse cannot be compared with one played forward.
compare-not-done = not done
compare-free = free
compare-same = Both do the same things, at the same cost.
compare-differences = { $count } { $count ->
        [one] difference
       *[other] differences
    }
figure-level = Level
figure-worn = Accessories
figure-pushes = Pushes
figure-moves = Moves
figure-turns = Turn

## The route

tab-route = Route
do-edit-route = Route
do-shorten-walks = Shorten walks
do-earlier = Do it earlier
do-later = Do it later
arrows-carry = Move it
route-close = Close the route
route-to-list = Back to the list
route-to-board = Move the hero
route-pick-up = Pick up
route-put-down = Put down
route-advice = Drag a decision to move it. Click one to stand before it: what you then do on the board is put in there.
    .touch = Drag a decision by its left edge, or tap one to stand before it.
route-empty = What you do on the board is listed here.
route-before = Next: { $step }. What you do on the board now is put in before it.
    .touch = Drag a decision by its left edge. What you do on the board is put in before the marked one.
    .free = Next: { $step }. Then, for free: { $free }.
route-more = { $names } and { $count } more
route-needs = It needs this first: { $step }.
route-now-free = { $name } is free there, so it has joined the marked row.
route-buy = Buy { $item }
route-push = Crate { $from } → { $to }
route-wait = Wait
route-end = The end so far
route-step-push = Push the crate at { $at }
route-step-hazard = Get hurt at { $at }
route-ends = So far: { $result }
    .won = Wins: { $result }
    .dead = Ends in defeat
route-change = { $change } (was { $old })
    .turns = as before, turns { $change }
    .none = no change
route-fails = { $step }: { $why }.
route-rest-kept = The rest is kept, and follows once that step can be made.
    .reopened = The rest is kept. The line that you edited is in “Runs and lines”.
route-left-out = Left out: { $step } ({ $why }).
route-put-off = Has to wait: { $step } ({ $why }).
route-after = It comes after: { $step }.
route-helped = This line has help in it, so it earns no medal.
route-why = it cannot be done
    .key = no { $colour } key left
    .gold = not enough gold
    .attack = you cannot hurt it
    .fatal = it would kill you
    .reach = the way is shut
    .stuck = it cannot be pushed
    .missing = it is not there
    .over = the game is over by then
