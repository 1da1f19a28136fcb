## The things that a tip names

thing-door = the { $colour } door
thing-trap = the trap
thing-crate = the crate
thing-at = { $thing } at ({ $row },{ "\u00A0" }{ $column })
thing-on = { $thing } on floor{ "\u00A0" }{ $floor }
deed-fight = fight { $thing }
deed-take = take { $thing }
deed-open = open { $thing }
deed-buy = buy { $thing }
deed-push = push { $thing }
deed-and-boxes = { $deed } and { $count } more { $count ->
        [one] box
       *[other] boxes
    }

## Tips. Each is about a thing or its deed, and most about another too.

tip-earlier = { $deed } before you { $other_deed }
tip-later = Do not { $deed } until you { $other_deed }
tip-leaveout = Do not { $deed }
tip-fetch = { $deed }, which you left, before you { $other_deed }
tip-buy = { $times ->
        [one] Also { $deed }
       *[other] Also { $deed }, { $times } times,
    } before you { $other_deed }
tip-othershop = { $deed } in place of { $other }
tip-otherdoor = Spend a key on { $thing }, not on { $other }
tip-otherway = Get past { $other } another way: { $deed }
tip-walkround = Walk round { $thing }{ tip-times }
tip-aura = Keep out of the aura of { $thing }{ tip-times }
tip-times = { $times ->
        [one] { "" }
       *[other] , on { $times } walks
    }
tip-step = { $times ->
        [one] { $deed }
       *[other] { $deed }, { $times } times
    }
tip-sales = { $times } { $times ->
        [one] purchase
       *[other] purchases
    } of { $thing }
tip-when = Do it just before you { $deed }.
tip-along = Also do: { $steps }.
tip-meanwhile = But first, as in your run: { $steps }.
tip-delayed = Leave for later: { $steps }.
tip-given-up = Skip: { $steps }.
tip-more = { $steps } (and { $count } more { $count ->
        [one] step
       *[other] steps
    })

## The review

review-looking = Looking for changes that would leave more HP…
review-first-tip = One change to this run would leave { $hp } HP more.
review-searching = You won with { $hp } HP. Looking for the best route…
review-perfect = You won with { $hp } HP, and no route leaves more.
review-nothing-better = You won with { $hp } HP, and no better route is known.
review-proven = You won with { $hp } HP. The most that can be left is { $best }.
review-found = You won with { $hp } HP. The best route known leaves { $best }.
review-no-tips = No small change to this run was found that gains HP.
review-gain = +{ $hp } HP
review-turn = from turn { $turn }
review-try = Try it myself
review-watch = Watch
review-watch-best = Watch the best route
review-take = Take it
review-taken = The changed run wins with { $hp } HP.
review-trying = Try: { $tip }.

## The choices in reach

do-choices = Weigh choices
choices-title = Choices in reach
choices-weighing = Proving what each choice would cost…
choices-too-large = Too much is left to prove from here. Ask again later in the game.
choices-lost = The game cannot be won from here, whatever you choose.
choices-best = A win from here leaves { $hp } HP at best. Each figure is proven, for doing that next.
choices-other-first = The best win begins with something else, such as a box.
choices-none = There is no fight, door or sale in reach.
choice-best = Best
choice-costs = Costs { $hp } HP
choice-leaves = { $hp } at the win
choice-loses = Loses
choice-unproven = Too large to prove
choice-make = Do it

## What a gem is worth

loot-saves = { $count ->
        [0] Saves nothing in the fights that you could win now
        [one] Saves { $hp } HP in 1 fight that you could win now
       *[other] Saves { $hp } HP in { $count } fights that you could win now
    }
loot-survives = You could then survive { $count } more { $count ->
        [one] fight
       *[other] fights
    }
