## What if

do-what-if = 만약에
arrows-what-if = 선택과 조절
what-if-sign = 만약에: 가상의 용사로 계산한 비용입니다.
what-if-back = 실제 용사로
what-if-not-a-number = 120처럼 정수를 입력하세요.
what-if-no-move = 지금 비용은 가정한 값입니다. 움직이려면 실제 용사로 돌아가세요.
what-if-less = { $name } 줄이기
what-if-more = { $name } 늘리기
what-if-type = 숫자 입력
what-if-by-one = 1씩 조절
what-if-by-ten = 10씩 조절
what-if-by-hundred = 100씩 조절
what-if-real-cost = 실제 용사의 비용은 { $cost }입니다.
what-if-real-unhurt = 실제 용사는 피해를 줄 수 없습니다.

## The monster table

table-this-floor = 이 층
table-other-floors = 다른 층
do-sort-table = 표 정렬
sort = 정렬…
sort-usual = 기본 순서
sort-cost = 비용
sort-next-attack = 다음 공격력
sort-next-defense = 다음 방어력
sort-advice = 같은 항목을 다시 고르면 순서가 뒤집힙니다. ‘다음’은 싸움이 싸지는 수치입니다.

## Sokoban

list-bests = 최고 { $pushes }, { $moves }
do-turn-view = 화면 돌리기
do-mirror-view = 화면 좌우 뒤집기
do-dead-squares = 죽은 칸 보기
dead-squares-hide = 죽은 칸 숨기기
view-turn = 돌리기
view-mirror = 뒤집기
view-dead-squares = 죽은 칸
help-dead-squares = 죽은 칸
    .text = 켜 두면, 짐이 한번 들어가면 목표에 닿을 수 없는 칸마다 가위표가 표시됩니다.
help-turning = 다르게 보기
    .text = 막히면 화면을 돌리거나 뒤집어 보세요. 수순과 기록은 그대로입니다.
