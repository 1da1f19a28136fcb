## Gathering

do-gather = Gather what is free
gather = Gather
set-gathers = Gather after each decision
gather-advice = “Gather after each decision”, in the settings, saves you this press.
gathered = Gathered: { $haul }.
gathered-on = Gathered on { $count ->
        [one] floor
       *[other] floors
    } { $floors }: { $haul }.
gathered-widely = Gathered on { $count } floors: { $haul }.
haul-hp = +{ $gain } HP
haul-attack = +{ $gain } attack
haul-defense = +{ $gain } defence
haul-ward = +{ $gain } ward
haul-gold = +{ $gain } gold
haul-keys = { $count } { $colour } { $count ->
        [one] key
       *[other] keys
    }
haul-fights = { $count } free { $count ->
        [one] fight
       *[other] fights
    }
haul-no-gain = nothing better than you have
nothing-free = Nothing within reach is free.
nothing-free-back = Nothing is free from here: there would be no free way back.
help-gather = What is free
    .text = A box, or a fight that costs 0, cannot hurt your score, so a walk leads through them. “Gather” takes all within reach and comes back. A setting does that after each decision.

## A walk that cannot be made

blocked-on-floor = Floor { $floor }: { $cause }
blocked-monster = { $name } is in the way. The fight costs { $cost } HP.
blocked-fatal = { $name } is in the way. The fight costs { $cost } HP, and would kill you.
blocked-immune = { $name } is in the way. You need attack { $attack } to hurt it.
blocked-door = A { $colour } door is in the way. { $keys ->
        [0] You have no key for it.
        [one] It would take your only { $colour } key.
       *[other] It would take one of your { $keys } keys.
    }
blocked-box = { $item } is in the way. A walk opens it only if you choose it.
blocked-trap = A trap is in the way. It takes { $damage } HP. Choose its cell to step there.
blocked-aura = The aura of { $name } is in the way. It takes { $damage } HP. Choose the marked cell to step there.
blocked-seal = A seal is in the way. It opens when every guard on its floor is dead.
blocked-gate = A { $colour } gate is in the way. It opens while every { $colour } plate is held.
blocked-crate = A crate is in the way. A walk never pushes one.
blocked-walls = No way leads there.
fatal-held = That step would kill you. Press again if you mean it.

## Records and marks

new-record = New record, { $gain }!
new-record-moves = New record in moves, { $gain }!
new-record-both = Two new records, { $gain } and { $moves }!
new-record-tie = New record: the same { $unit ->
        [hp] HP in { $count } fewer { $count ->
            [one] turn
           *[other] turns
        }
       *[other] pushes in { $count } fewer { $count ->
            [one] move
           *[other] moves
        }
    }!
record-stands = Your record is { $score }.
mark-brief = Next mark: { $score }
mark-of-par = Next mark: { $score }, or { $share }% of par.
mark-near = Next mark: { $score }, which is near par.
mark-par = Next mark: { $score }, which is par.
mark-of-target = Next mark: { $score }, or { $share }% of the level’s own solution.
mark-target = Next mark: { $score }, as in the level’s own solution.
mark-unknown = Next mark: { $score }, though no such win is known.
