## What if

do-what-if = What if
arrows-what-if = Choose and change
what-if-sign = What if: these costs are for an imagined hero.
what-if-back = Real hero
what-if-not-a-number = Type a whole number, such as 120.
what-if-no-move = The costs are imagined. Go back to the real hero to move.
what-if-less = { $name }: less
what-if-more = { $name }: more
what-if-type = Type a number
what-if-by-one = Steps of 1
what-if-by-ten = Steps of 10
what-if-by-hundred = Steps of 100
what-if-real-cost = Your real hero would pay { $cost }.
what-if-real-unhurt = Your real hero cannot hurt it.

## The monster table

table-this-floor = This floor
table-other-floors = Other floors
do-sort-table = Sort the table
sort = Sort…
sort-usual = The usual order
sort-cost = Cost
sort-next-attack = Next attack
sort-next-defense = Next defence
sort-advice = Choose the same again to turn the order round. “Next” is the value at which a fight gets cheaper.

## Sokoban

list-bests = Best { $pushes }, { $moves }
do-turn-view = Turn the view
do-mirror-view = Mirror the view
do-dead-squares = Show dead squares
dead-squares-hide = Hide dead squares
view-turn = Turn
view-mirror = Mirror
view-dead-squares = Dead squares
help-dead-squares = Dead squares
    .text = On request, a cross marks each cell from which a crate could never reach a goal.
help-turning = A fresh look
    .text = Turn or mirror the view when you are stuck. Your moves and records stay the same.
