## Gathering

do-gather = 공짜인 것 모두 줍기
gather = 줍기
set-gathers = 결정할 때마다 줍기
gather-advice = 설정에서 “결정할 때마다 줍기”를 켜면 따로 누르지 않아도 됩니다.
gathered = 주웠습니다: { $haul }.
gathered-on = { $floors }층에서 주웠습니다: { $haul }.
gathered-widely = { $count }개 층에서 주웠습니다: { $haul }.
haul-hp = 체력 +{ $gain }
haul-attack = 공격력 +{ $gain }
haul-defense = 방어력 +{ $gain }
haul-ward = 보호막 +{ $gain }
haul-gold = 골드 +{ $gain }
haul-keys = { colour } 열쇠 { $count }개
haul-fights = 피해 없는 전투 { $count }번
haul-no-gain = 가진 것보다 나은 것은 없음
nothing-free = 닿는 곳에 공짜인 것이 없습니다.
nothing-free-back = 여기서는 공짜인 것이 없습니다. 공짜로 돌아올 길이 없습니다.
help-gather = 공짜인 것
    .text = 상자와 피해가 0인 전투는 점수를 깎지 않으므로 걸어갈 때 그냥 지나갑니다. “줍기”는 닿는 것을 모두 줍고 돌아옵니다. 설정에서 결정할 때마다 줍게 할 수 있습니다.

## A walk that cannot be made

blocked-on-floor = { $floor }층: { $cause }
blocked-monster = { $name }에게 막혔습니다. 싸우면 체력을 { $cost } 잃습니다.
blocked-fatal = { $name }에게 막혔습니다. 싸우면 체력을 { $cost } 잃고 죽습니다.
blocked-immune = { $name }에게 막혔습니다. 피해를 주려면 공격력이 { $attack } 필요합니다.
blocked-door = { colour } 문에 막혔습니다. { $keys ->
        [0] 맞는 열쇠가 없습니다.
        [1] 하나뿐인 열쇠를 써야 합니다.
       *[other] 열쇠 { $keys }개 중 하나를 써야 합니다.
    }
blocked-box = { $item } 상자에 막혔습니다. 직접 고른 상자만 엽니다.
blocked-trap = 함정에 막혔습니다. 밟으면 체력을 { $damage } 잃습니다. 밟으려면 그 칸을 고르세요.
blocked-aura = { $name }의 오라에 막혔습니다. 들어서면 체력을 { $damage } 잃습니다. 들어서려면 표시된 칸을 고르세요.
blocked-seal = 봉인에 막혔습니다. 그 층의 수호자가 모두 죽으면 열립니다.
blocked-gate = { colour } 철창에 막혔습니다. { colour } 발판이 모두 눌린 동안 열립니다.
blocked-crate = 짐에 막혔습니다. 저절로 걸을 때는 짐을 밀지 않습니다.
blocked-walls = 그곳으로 가는 길이 없습니다.
fatal-held = 한 걸음 더 가면 죽습니다. 그래도 가려면 다시 누르세요.

## Records and marks

new-record = 신기록, { $gain }!
new-record-moves = 걸음 신기록, { $gain }!
new-record-both = 두 가지 신기록, { $gain }, { $moves }!
new-record-tie = 신기록: { $unit ->
        [hp] 같은 체력으로 { $count }턴 단축
       *[other] 같은 밀기 횟수로 { $count }걸음 단축
    }!
record-stands = 내 기록: { $score }.
mark-brief = 다음 목표: { $score }
mark-of-par = 다음 목표: { $score } (기준의 { $share }%).
mark-near = 다음 목표: { $score } (기준 근접).
mark-par = 다음 목표: { $score } (기준 달성).
mark-of-target = 다음 목표: { $score } (레벨에 담긴 풀이의 { $share }%).
mark-target = 다음 목표: { $score } (레벨에 담긴 풀이와 같음).
mark-unknown = 다음 목표: { $score } (그런 풀이는 알려져 있지 않음).
