## The report of `rpg-extreme judge`

accepted = 맞았습니다: 모든 입력에서 출력이 올바릅니다 (입력 { $cases }개, 시드 { $seed }).
cannot-start = { $program }을(를) 실행할 수 없습니다: { $reason }. `-- ./a.out`이나 `-- python3 solution.py`처럼 직접 실행할 때와 같이 적어 주세요
shrinking = { $number }번 입력에서 실패했습니다. 입력을 줄이는 중…
wrong-answer = 틀렸습니다.
crashed = 런타임 에러: 프로그램이 비정상 종료했습니다 ({ $status }).
timed-out = 시간 초과: { $seconds }초가 지나도 끝나지 않아 중단했습니다.
endless-output = 출력 초과: 출력이 끝나지 않아 { $mib } MiB에서 중단했습니다.
input-not-read = 프로그램이 입력을 읽지 않고 끝났습니다. 파일이 아니라 표준 입력을 읽어야 합니다.
nothing-read = 입력을 전혀 읽지 않은 상태였습니다.
origin = 입력 { $cases }개 중 { $number }번(시드 { $seed })을 계속 실패하는 한도까지 줄인 반례입니다.
input = 입력:
expected = 올바른 출력:
output = 프로그램의 출력:
no-output = 프로그램이 아무것도 출력하지 않았습니다.
output-is-right = 그때까지의 출력은 올바릅니다.
errors = 표준 에러의 끝부분:
differs = 처음 달라지는 곳
ends = 출력이 여기서 끝납니다
left-out = … { $count }줄 생략
turn = { $turn }번째 이동 뒤에 출력이 처음 달라집니다.
turn-in-game = { $game }번 게임의 { $turn }번째 이동 뒤에 출력이 처음 달라집니다.
rules = 이때 적용되는 규칙:
hidden-rules = 아래의 앞선 턴에서 생긴 실수는 나중에야 출력에 드러납니다:
at-turn = { $turn }턴: { $rule }
saved = 입력을 저장했습니다. 재생하려면:
not-saved = --out FILE을 붙이면 이 입력을 저장하고, `rpg-extreme replay FILE`로 창에서 재생할 수 있습니다.

## The dungeon's rules

rule-Step = 한 칸 이동합니다. 시작 칸, 연 상자, 쓰러뜨린 몬스터의 칸은 그 뒤로 빈칸입니다.
    여기서부터 다르다면 입력을 읽는 방법과 맵을 그리는 방법을 확인하세요.
rule-Blocked = 벽이나 격자 밖으로 이동하면 제자리에 머물고, 턴은 지나갑니다.
rule-Trap = 가시 함정은 방어구와 상관없이 5의 피해를 주고, 사라지지 않습니다.
rule-BlockedOnTrap = 가시 함정 위에서 이동이 막히면 턴이 지나가고, 함정의 피해를 다시 입습니다.
rule-Dexterity = DX가 있으면 가시 함정의 피해는 1입니다.
rule-Gear = 무기나 방어구는 쓰던 것을 대신하고, 상자는 빈칸이 됩니다.
rule-WorseGear = 무기나 방어구는 더 약하더라도 쓰던 것을 대신합니다.
rule-Accessory = 빈 자리가 있으면 장신구를 착용하고, 상자는 빈칸이 됩니다. CU는 자리만 차지합니다.
rule-SecondOfAKind = 이미 착용한 것과 같은 장신구는 버려지고, 자리를 차지하지 않습니다.
rule-FullSlots = 장신구는 네 개까지 착용합니다. 다섯 번째는 버려집니다.
rule-Fight = 전투 전체가 한 턴입니다. 주인공이 먼저 공격하고, 한쪽의 체력이 0 이하가 되는 즉시 끝납니다.
rule-LeastDamage = 피해는 공격력에서 방어력을 뺀 값이고, 적어도 1입니다.
rule-Courage = CO가 있으면 매 전투의 첫 공격은 무기를 포함한 공격력이 두 배입니다.
    방어력은 그다음에 뺍니다.
rule-CourageWithDexterity = CO와 DX가 있으면 매 전투의 첫 공격은 무기를 포함한 공격력이 세 배입니다.
    방어력은 그다음에 뺍니다.
rule-Hunter = HU가 있으면 보스와 싸울 때마다 체력을 모두 회복하고, 보스의 첫 공격은 피해가 0입니다.
rule-Regeneration = HR이 있으면 전투에서 이길 때마다 최대 체력 안에서 3을 회복합니다. 보스전도 마찬가지입니다.
rule-Experience = EX가 있으면 경험치를 1.2배로 얻고, 소수점 아래는 버립니다.
rule-LevelUp = 레벨이 오르면 최대 체력 5, 공격력 2, 방어력 2가 늘고 체력을 모두 회복합니다.
    경험치는 0부터 다시 시작하므로 한 번에 한 레벨만 오릅니다.
rule-ExactLevelUp = 경험치가 정확히 5 × 레벨이어도 레벨이 오릅니다.
    최대 체력 5, 공격력 2, 방어력 2가 늘고 체력을 모두 회복합니다.
rule-Reincarnation = RE가 있으면 체력이 0 이하가 될 때 체력을 모두 회복하고 시작 칸으로 돌아갑니다.
    RE는 사라져 자리가 비고, 몬스터는 체력을 모두 회복한 채 남습니다.
rule-Death = 체력이 0 이하가 되면 게임이 끝나고, 그 턴도 셉니다. 체력은 음수가 아니라 0으로 출력합니다.
    주인공은 그리지 않고 죽인 상대는 그립니다. 함정의 이름은 SPIKE TRAP이고, 줄 끝의 점은 두 개입니다.
rule-Win = 보스가 죽으면 게임이 끝납니다. 경험치, 레벨 업, HR은 그대로 적용되고 주인공은 보스의 칸에 섭니다.
rule-AfterTheEnd = 게임이 끝난 뒤의 이동은 무시하고, 세지도 않습니다.
rule-Verdict = 맵과 수치는 맞고 마지막 줄만 다릅니다. 마지막 줄은 다음 중 하나와 글자 그대로 같아야 합니다.
    보스가 죽었으면 `YOU WIN!`, 주인공이 죽었으면 `YOU HAVE BEEN KILLED BY 이름..`, 그 밖에는
    `Press any key to continue.`
rule-GameLine = 맵은 맞고 그 위의 줄만 다릅니다. 모든 상자가 목표점에 있으면 `Game 1: complete`,
    아니면 `Game 1: incomplete`입니다. 게임 번호는 1부터 셉니다.
rule-Spelling = 맵과 숫자는 모두 맞으므로 게임 규칙에는 잘못이 없습니다.
    그 둘레의 낱말과 공백이 글자 그대로 같아야 하고, 다른 것은 출력하면 안 됩니다.

## Sokoban's rules

rule-Walk = 캐릭터가 한 칸 이동합니다.
    여기서부터 다르다면 입력을 읽는 방법과 맵을 그리는 방법을 확인하세요.
rule-WalkOnGoal = 캐릭터는 목표점 위에서 `W`, 그 밖에서는 `w`입니다. 떠난 목표점은 다시 `+`가 됩니다.
rule-Wall = 벽으로 이동하면 아무것도 바뀌지 않습니다.
rule-Push = 캐릭터는 상자 하나를 한 칸 밀고, 상자가 있던 칸에 섭니다.
rule-PushOnGoal = 상자는 목표점 위에서 `B`, 그 밖에서는 `b`입니다. 목표점 밖으로 다시 밀 수도 있습니다.
rule-BlockedPush = 뒤에 벽이나 다른 상자가 있는 상자는 움직이지 않고, 캐릭터도 움직이지 않습니다.
rule-Complete = 모든 상자가 목표점에 놓이는 즉시 게임이 끝납니다.
