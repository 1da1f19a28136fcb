## The things that a tip names

thing-door = { door }
thing-trap = 함정
thing-crate = 짐
thing-at = { $thing } ({ $row },{ "\u00A0" }{ $column })
thing-on = { $floor }층 { $thing }
deed-fight = { $thing } 처치
deed-take = { $thing } 획득
deed-open = { $thing } 열기
deed-buy = { $thing } 구입
deed-push = { $thing } 밀기
deed-and-boxes = { $deed }(상자 { $count }개와 함께)

## Tips. Each is about a thing or its deed, and most about another too.

tip-earlier = { $other_deed } 전에 먼저 { $deed }
tip-later = { $other_deed } 먼저, { $deed } 나중에
tip-leaveout = 하지 않기: { $deed }
tip-fetch = { $other_deed } 전에, 두고 간 { $deed }
tip-buy = { $other_deed } 전에 { $deed } { $times }번 더
tip-othershop = { $other } 대신 { $deed }
tip-otherdoor = 열쇠를 { $other } 대신 { $thing }에 쓰기
tip-otherway = { $other_deed } 대신 다른 길로: { $deed }
tip-walkround = { $thing } 돌아서 가기{ tip-times }
tip-aura = { $thing }의 오라 피하기{ tip-times }
tip-times = { $times ->
        [1] { "" }
       *[other] ({ $times }번)
    }
tip-step = { $deed }{ tip-times }
tip-sales = { $thing } 구매 { $times }번
tip-when = 때: { $deed } 직전.
tip-along = 함께 할 일: { $steps }.
tip-meanwhile = 그 전에 먼저 원래 하던 대로: { $steps }.
tip-delayed = 미뤄지는 일: { $steps }.
tip-given-up = 하지 않게 되는 일: { $steps }.
tip-more = { $steps } 외 { $count }가지

## The review

review-looking = 체력을 더 남길 방법을 찾는 중…
review-first-tip = 한 가지만 바꿔도 체력이 { $hp } 더 남습니다.
review-searching = 체력을 { $hp } 남기고 이겼습니다. 최선의 길을 찾는 중…
review-perfect = 체력을 { $hp } 남기고 이겼습니다. 이보다 나은 길은 없습니다.
review-nothing-better = 체력을 { $hp } 남기고 이겼습니다. 더 나은 길은 알려져 있지 않습니다.
review-proven = 체력을 { $hp } 남기고 이겼습니다. 최대 { $best }까지 남길 수 있습니다.
review-found = 체력을 { $hp } 남기고 이겼습니다. 알려진 최선의 길은 { $best }입니다.
review-no-tips = 조금만 바꿔서 체력을 더 남길 방법은 찾지 못했습니다.
review-gain = 체력 +{ $hp }
review-turn = { $turn }턴부터
review-try = 직접 해 보기
review-watch = 보기
review-watch-best = 최선의 길 보기
review-take = 적용
review-taken = 바꾼 길은 체력을 { $hp } 남기고 이깁니다.
review-trying = 해 볼 일: { $tip }.

## The choices in reach

do-choices = 선택 견주기
choices-title = 지금 할 수 있는 선택
choices-weighing = 선택마다 손해를 증명하는 중…
choices-too-large = 남은 것이 너무 많아 증명할 수 없습니다. 더 진행한 뒤에 물어보세요.
choices-lost = 무엇을 고르든 여기서는 이길 수 없습니다.
choices-best = 여기서 이기면 체력이 최대 { $hp } 남습니다. 숫자는 그 일을 바로 다음에 할 때의 증명된 값입니다.
choices-other-first = 최선의 길은 상자 줍기 같은 다른 일로 시작합니다.
choices-none = 지금 할 수 있는 싸움, 문, 구입이 없습니다.
choice-best = 최선
choice-costs = 체력 { $hp } 손해
choice-leaves = 승리 시 { $hp }
choice-loses = 패배
choice-unproven = 너무 커서 증명 못 함
choice-make = 실행

## What a gem is worth

loot-saves = { $count ->
        [0] 지금 이길 수 있는 싸움에서는 절약이 없습니다
       *[other] 지금 이길 수 있는 싸움 { $count }번에서 체력 { $hp } 절약
    }
loot-survives = 싸움 { $count }번에서 새로 살아남을 수 있습니다
