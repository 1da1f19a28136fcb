## The report of `rpg-extreme judge`

accepted = Accepted: the output was right for every input ({ $cases } tried, seed { $seed }).
cannot-start = { $program } cannot be started: { $reason }. Give it as you would run it, such as `-- ./a.out` or `-- python3 solution.py`
shrinking = Input { $number } fails. Cutting it down…
wrong-answer = Wrong answer.
crashed = The program crashed ({ $status }).
timed-out = The program was still running after { $seconds } s, and was stopped.
endless-output = The program printed without end, and was stopped at { $mib } MiB.
input-not-read = The program ended without reading its input. It must read standard input, not a file.
nothing-read = It had read none of its input.
origin = This is input { $number } of { $cases } (seed { $seed }), cut down while it still failed.
input = Input:
expected = The right output:
output = Your output:
no-output = Your program printed nothing.
output-is-right = What it had printed by then was right.
errors = The end of its standard error:
differs = first difference
ends = the output ends here
left-out = … lines left out: { $count }
turn = The outputs first differ after move { $turn }.
turn-in-game = The outputs first differ after move { $turn } of game { $game }.
rules = The rules at work in it:
hidden-rules = A mistake in these earlier turns would show only later:
at-turn = Turn { $turn }: { $rule }
saved = The input is saved. To watch it:
not-saved = Add --out FILE to save this input, and `rpg-extreme replay FILE` will play it in a window.

## The dungeon's rules

rule-Step = The hero moves one cell. The start, an opened box and a beaten monster are floor from then on.
    If even this differs, check how the input is read and how the board is drawn.
rule-Blocked = A move into a wall or off the grid leaves the hero in place, and still counts as a turn.
rule-Trap = A trap deals 5, whatever the armour, and stays where it is.
rule-BlockedOnTrap = A blocked move while standing on a trap counts as a turn, and the trap hurts again.
rule-Dexterity = With DX, a trap deals 1.
rule-Gear = A weapon or armour replaces the one in use, and its box becomes floor.
rule-WorseGear = A weapon or armour replaces the one in use even if it is worse.
rule-Accessory = An accessory is put on if a slot is free, and its box becomes floor. CU only fills a slot.
rule-SecondOfAKind = A second accessory of a kind that is worn is lost, and takes no slot.
rule-FullSlots = Four accessories can be worn. A fifth is lost.
rule-Fight = A whole fight is one turn. The hero strikes first, and it ends as soon as one side has 0 HP or less.
rule-LeastDamage = A blow deals attack minus defence, but at least 1.
rule-Courage = With CO, the first blow of each fight has twice the attack, weapon included.
    Defence is taken off after that.
rule-CourageWithDexterity = With CO and DX, the first blow of each fight has three times the attack, weapon included.
    Defence is taken off after that.
rule-Hunter = With HU, each fight with the boss starts at full HP, and the boss's first blow deals 0.
rule-Regeneration = With HR, each won fight heals 3, up to the maximum. That includes the boss.
rule-Experience = With EX, a kill gives 1.2 times the experience, rounded down.
rule-LevelUp = A level-up gives 5 maximum HP, 2 attack and 2 defence, and heals fully.
    Experience starts again at 0, so a kill gives one level at most.
rule-ExactLevelUp = Exactly 5 × level experience is enough for a level-up.
    It gives 5 maximum HP, 2 attack and 2 defence, and heals fully.
rule-Reincarnation = With RE, a hero at 0 HP or less returns to the starting cell at full HP.
    RE is used up and its slot is free. The monster stays, and is at full HP again.
rule-Death = At 0 HP or less the game ends, and that turn counts. HP is printed as 0, never less.
    The hero is not drawn, and the killer is. A trap's name is SPIKE TRAP, and the line ends in two dots.
rule-Win = The boss's death ends the game. Its experience, a level-up and HR still apply, and the hero takes its cell.
rule-AfterTheEnd = Moves after the end of the game are ignored, and are not counted.
rule-Verdict = The board and the figures are right, and only the last line differs. It is one of these, to the letter:
    `YOU WIN!` once the boss is dead, `YOU HAVE BEEN KILLED BY name..` once the hero is, and otherwise
    `Press any key to continue.`
rule-GameLine = The board is right, and only the line above it differs. It is `Game 1: complete` if every crate is on a goal,
    and otherwise `Game 1: incomplete`. The games are numbered from 1.
rule-Spelling = Every board and every number is right, so no rule of the game is at fault.
    The words and spaces round them must match to the letter, and nothing else may be printed.

## Sokoban's rules

rule-Walk = The worker moves one cell.
    If even this differs, check how the input is read and how the board is drawn.
rule-WalkOnGoal = The worker is `W` on a goal and `w` elsewhere. A goal that is left is `+` again.
rule-Wall = A move into a wall changes nothing.
rule-Push = The worker pushes one crate by one cell, and takes its place.
rule-PushOnGoal = A crate is `B` on a goal and `b` elsewhere. It can be pushed off a goal again.
rule-BlockedPush = A crate with a wall or another crate behind it does not move, and nor does the worker.
rule-Complete = The game is complete as soon as every crate is on a goal.
