## Menus

motto = 우연도 없고, 숨긴 것도 없습니다.
start-playing = 시작
classic-towers = 클래식 탑
menu-here = 이 맵
menu-go-to = 이동
menu-game = 게임
menu-more = 모든 명령…
menu-all = 모든 명령
group-moves = 플레이
group-solver = 풀이
group-view = 보기
group-files = 파일
group-tools = 도구
group-pack = 층과 맵
continue = 이어하기
resume = 계속
levels = 맵 목록
endless = 무한
editor = 맵 편집기
settings = 설정
to-title = 처음 화면
quit = 종료
ok = 확인
cancel = 취소
close = 닫기
on = 켬
off = 끔
less = 감소
more = 증가
ten-back = 10쪽 이전
ten-on = 10쪽 다음
assets-missing = 게임을 시작할 수 없습니다
    .text = 다음 파일이 빠졌거나 손상되었습니다. 게임을 다시 설치하세요.
journey = 여정
arrows-shown = 속도·멈춤
stop = 멈추기

## Commands

do-left = 왼쪽
do-right = 오른쪽
do-up = 위
do-down = 아래
do-confirm = 확인
do-menu = 메뉴
do-undo = 무르기
do-redo = 재실행
do-restart = 처음부터
do-look = 둘러보기
do-hint = 힌트
do-show-me = 풀이
do-light = 승산 표시등
do-go-back = 그 직전으로
do-next = 다음 맵
do-watch = 이번 판 보기
do-original = 리플레이로 복귀
do-edit = 이 맵 편집
do-to-end = 끝으로
do-go-to = 턴 이동
do-take-over = 직접 하기
do-type-moves = 수순 입력
do-pick = 게임 선택
do-page-back = 이전 쪽
do-page-on = 다음 쪽
do-zoom-in = 확대
do-zoom-out = 축소
do-zoom-fit = 화면 맞춤
do-copy = 복사
do-copy-report = 결과 복사
do-paste = 맵·수순 붙여넣기
do-open = 열기…
do-save = 저장
do-help = 게임 방법
do-full-screen = 전체 화면
arrows-move = 이동
arrows-look = 커서
arrows-replay = 턴과 속도
arrows-choose = 선택
stop-looking = 그만 보기
go-here = 여기로
back-to-editor = 편집기로 복귀
back-to-game = 내 게임으로
copy-moves = 수순 복사
save-replay = 리플레이 저장…
do-floor-down = 아래층 보기
do-floor-up = 위층 보기
do-previous = 이전 맵
do-notes = 맵 정보
do-table = 몬스터 표
do-overview = 모든 층
overview-advice = 계단 표시가 있는 층을 고르면 걸어가고, 눈 표시가 있는 층은 살펴봅니다.
do-reverse = 거꾸로
play-forward = 앞으로
reverse-chip = 거꾸로
reverse-resume = 거꾸로 이어서
reverse-jump = 짐을 목표 칸으로 당기세요. 빈칸을 클릭해 어디서든 시작합니다. 짐 쪽으로 걸으면 잡거나 놓고, 물러나면 당깁니다. 끌어 놓아도 됩니다.
    .touch = 짐을 목표 칸으로 당기세요. 빈칸을 탭해 어디서든 시작합니다. 짐 쪽으로 걸으면 잡거나 놓고, 물러나면 당깁니다. 끌어 놓아도 됩니다.
reverse-pull = 짐을 목표 칸으로 당기고, 고리까지 갈 길을 남기세요.
reverse-shut-out = 짐은 제자리에 있지만, 고리로 돌아갈 길이 없습니다.
reverse-no-room = 모든 칸이 목표여서 시작할 곳이 없습니다.
reverse-finished = 거꾸로 한 게임을 앞으로 가는 풀이로 바꿨습니다.
reverse-met = 앞으로 하던 게임과 만났습니다. 둘을 하나의 풀이로 이었습니다.
reverse-misfit = 그 거꾸로 게임은 이 맵에 맞지 않습니다. 막힌 걸음이 있거나, 당긴 뒤의 점프가 걸어서 갈 수 없는 곳으로 갑니다.
bookmark-reverse = { $count }번 당김, 거꾸로
hint-pull = 표시된 짐을 금색 점을 따라 당기세요.
count-pulls = { $count }번 당김
do-improve = 풀이 개선
do-reach = 남길 수 있는 체력
do-review = 어디서 체력을 잃었나?
do-judge = 전투와 출력
do-search = 검색
do-unsolved = 못 푼 것만
do-export = 내 풀이 내보내기…
do-import = 파일에서 가져오기…

## Settings

set-volume = 음량
set-speed = 애니메이션 속도
set-reduced-motion = 움직임 줄이기
set-scale = 화면 배율
    .help = 인터페이스는 창에 들어가는 크기까지만 커집니다.
set-language = 언어
language-english = English
language-korean = 한국어
no-korean-font = No Korean font is installed, so the game stays in English. On Debian or Ubuntu, install fonts-nanum.
change-keys = 키 변경…
keys-advice = 키를 바꿀 항목을 고르세요. 가리키면 지정된 키가 모두 보입니다.
    .touch = 키를 바꿀 항목을 고르세요. 길게 누르면 지정된 키가 모두 보입니다.
keys-reset = 기본 키
key-taken = 이미 쓰던 키입니다. “{ $name }”의 새 키: { $key }
press-a-key = “{ $name }”에 쓸 키를 누르세요. 그대로 두려면 Esc를 누르세요.
set-skin = 스킨
    .help = { $folder } 폴더의 PNG 파일을 차례로 씁니다. “rpg-extreme skin” 명령으로 기본 그림을 받을 수 있습니다.
own-skin = 기본
skin-misfit = { $file } 파일은 스킨이 아닙니다. 너비가 256픽셀이어야 합니다.

## The level list

own-levels = 내 맵
    .empty = 편집기에서 저장하거나 { $folder } 폴더에 넣은 맵이 여기에 나옵니다.
    .none = 편집기에서 저장한 맵이 여기에 나옵니다.
group-before = 이전 묶음
group-after = 다음 묶음
level-number = { $number }번 맵
pasted-text = 붙여넣은 글
in-progress = 진행 중
par = { $unit ->
        [hp] 기준 체력 { $par }
       *[other] 기준 { $par }
    }
par-pushes = 기준 { $par }번 밀기
best = 최고 { $best }
medal-won = 승리
medal-near = 기준의 1.2배 안에 승리
medal-par = 기준 달성
prompt-level = 맵 번호로 이동
    .help = 이 모음에서의 번호입니다.
level-out-of-range = 1부터 { $count }까지의 수를 입력하세요.
none-match = 조건에 맞는 맵이 없습니다.
import-solutions = 풀이를 내 기록으로 가져오기…
level-of = { $collection } { $number } / { $count }
by-author = 제작: { $author }
target = 목표 { $target }

## Endless

rules = 게임
rules-dungeon = 던전
rules-classic = 클래식
rules-sokoban = 소코반
difficulty = 난이도
difficulty-easy = 쉬움
difficulty-normal = 보통
difficulty-hard = 어려움
size = 크기
size-small = 작게
size-usual = 보통
size-large = 크게
seed = 시드
    .help = 설정이 같으면 어디서나 같은 맵이 나옵니다.
    .bad = 시드는 19자리 이하의 정수여야 합니다.
roll-seed = 다른 시드
generating = 맵을 만들고 이길 수 있는지 확인하는 중…
    .failed = 이 시드로는 그 난이도의 맵이 나오지 않습니다. 시드를 바꾸거나 크기를 키우세요.
rules-tower = 탑
run-start = 연승 시작
    .text = 이길수록 어려워집니다. 코치의 풀이로 이기거나 포기하면 연승이 끝납니다.
run-go-on = 연승 이어하기
run-give-up = 연승 포기
run-give-up-title = 도전을 포기할까요?
run-give-up-text = { $streak }연승이 끝나고 새 도전이 시작됩니다.
help-title = 도움을 받을까요?
help-costs-medal = 도움을 받아 이기면 메달을 받지 못합니다. 메달을 받으려면 맵을 처음부터 다시 시작하세요.
help-costs-streak = 도움을 받아 이기면 { $streak }연승도 끝납니다.
taken-over-chip = 리플레이에서 이어 하기
streak = { $streak }연승, 최고 { $best }
daily = 오늘의 맵
    .text = 모두에게 같은 맵
    .won = 기록 { $best }
to-order = 또는 직접 고르기

## The side panel

hero-level = 레벨 { $level }
count-turns = { $count }턴
count-pushes = 밀기 { $count }회
count-moves = { $count }걸음
count-hp = 체력 { $count }
hp-of = 체력 { $hp } / { $max }
exp-of = 경험치 { $exp } / { $needed }
attack = 공격력
    .tip = 기본 { $own } + 무기 { $gear }
defense = 방어력
    .tip = 기본 { $own } + 갑옷 { $gear }
empty-slot = 빈 장신구 칸
crates-placed = 목표 위 짐 { $placed } / { $all }
point-at-things = 몬스터, 상자, 함정을 가리키거나 { $key } 키를 눌러 결과를 미리 보세요.
    .touch = 탭하면 걸어가고, 밀면 한 칸 움직입니다. 몬스터, 상자, 함정을 길게 누르면 결과를 미리 봅니다.
point-at-crates = 클릭하면 걸어갑니다. 짐을 원하는 곳으로 드래그하거나 { $key } 키로 커서를 켜세요.
    .touch = 탭하면 걸어가고, 밀면 한 칸 움직입니다. 짐은 원하는 곳으로 끌어 놓으세요.
fatal-again = 이대로 가면 죽습니다. 그래도 가려면 한 번 더 하세요.
thumb-take-over = 이어받기
take-over-to-push = 어느 턴에서든 이어받아 직접 짐을 옮길 수 있습니다.
exp = 경험치
    .tip = 맵의 숫자는 다음 레벨일 때의 비용입니다. 별은 레벨이 오르는 싸움입니다.
tab-monsters = 몬스터
tab-log = 기록
table-values =
    .exp = 공격력 / 방어력 / 체력  + 경험치
    .gold = 공격력 / 방어력 / 체력  + 골드
table-cost-and-next = 비용, 싸지는 수치
table-cost-at = { $at }: { $cost }
table-cost = 비용
table-next = 절감
table-attack = 비용이 줄어드는 다음 공격력과 그때의 비용
table-defense = 비용이 줄어드는 다음 방어력과 그때의 비용
records-own = 내 기록 (밀기 / 걸음)
records-file = 파일에 담긴 최고 풀이
fewest-pushes = 최소 밀기
fewest-moves = 최소 걸음
pushes-and-moves = { $pushes } / { $moves }

## Forecasts

boss-named = { $name } (보스)
fight-costs = 체력 { $cost } 소모, { $left } 남음
fight-fatal = 사망: 피해 { $cost }, 체력 { $hp }
fight-blows = 내 공격 { $count }회, 한 번에 피해 { $damage }
fight-blows-opening = 내 공격 { $count }회: 처음 피해 { $first }, 이후 { $damage }
fight-returns = { $count ->
        [0] 적은 반격 전에 쓰러집니다
       *[other] 적 공격 { $count }회, 한 번에 피해 { $damage }
    }
fight-returns-parried = { $count ->
        [0] 적은 반격 전에 쓰러집니다
       *[other] 적 공격 { $count }회, 한 번에 피해 { $damage }, 첫 공격 막음
    }
fight-exp = 경험치 +{ $exp }
fight-levels-up = 경험치 +{ $exp }: 레벨 업, 완전 회복
fight-cheaper = 공격력 { $attack }일 때 체력 { $cost } 소모
would-revive = 시작 칸에서 부활합니다
loot-attack = 공격력 { $old } → { $new }
loot-defense = 방어력 { $old } → { $new }
loot-downgrade = 손해: 더 좋은 지금 장비를 잃습니다.
loot-slot = 4칸 중 { $slot }번째 칸 차지
loot-already-worn = 사라짐: 이미 끼고 있음
loot-no-slot = 사라짐: 네 칸이 모두 참
trap = 가시 함정
    .text = 밟아도 남아 있고, 갑옷도 소용없습니다. 위에서 벽에 부딪히면 또 다칩니다.
trap-fatal = 밟으면 죽습니다
weapon = 무기 +{ $value }
    .text = 공격력을 올립니다. 더 좋은 무기를 들고 있어도 바꿉니다.
    .classic = 공격력을 올립니다. 더 약한 무기만 바꿉니다.
armor = 갑옷 +{ $value }
    .text = 방어력을 올립니다. 더 좋은 갑옷을 입고 있어도 바꿉니다.
    .classic = 방어력을 올립니다. 더 약한 갑옷만 바꿉니다.
accessory-regeneration = 재생
    .text = 싸움에서 이길 때마다 체력을 3 회복합니다.
accessory-reincarnation = 부활
    .text = 죽으면 소모되고, 체력을 모두 채워 시작 칸에서 깨어납니다.
accessory-courage = 용기
    .text = 싸움마다 첫 공격의 공격력이 두 배가 됩니다.
accessory-experience = 경험
    .text = 얻는 경험치가 1.2배가 됩니다. 소수점은 버립니다.
accessory-dexterity = 민첩
    .text = 함정 피해가 1이 됩니다. 용기와 함께 끼면 첫 공격이 세 배가 됩니다.
accessory-hunter = 사냥꾼
    .text = 보스 앞에서 체력을 모두 채우고 보스의 첫 공격을 막아 줍니다.
accessory-cursed = 저주
    .text = 아무 효과 없이 한 칸을 영영 차지합니다.

## The log

log-goal = 짐이 목표에 도착
log-trap = 함정: 체력 −{ $damage }
log-item = { $item } 획득
log-beat = { $name } 처치: 체력 −{ $cost }
log-beat-unhurt = { $name } 처치: 피해 없음
log-fell = { $name }에게 쓰러짐
log-healed = 체력 { $hp } 회복
log-revived = 시작 칸에서 부활
log-level = 레벨 { $level } 달성
log-won = 승리!
log-died = 패배
banner-level = 레벨 { $level }!
banner-revived = 부활!
log-potion = 물약 { $of }: 체력 { $hp } 회복
log-stairs = 계단으로 { $floor }층 도착
log-jam = 짐으로 함정을 막음
log-door = { colour } 열쇠 사용
log-gate-open = { colour } 철창 열림
log-gate-shut = { colour } 철창 닫힘
log-push = 짐을 밂
log-already-worn = { $item } 버림: 이미 끼고 있음
log-no-slot = { $item } 버림: 빈칸 없음
log-downgrade = { $item }: 쓰던 +{ $old } 잃음
log-unused = { $item }: 지금 것보다 약함
log-bought = { $item } 구입: 골드 −{ $price }
log-aura = 오라: 체력 −{ $damage }
log-unsealed = 봉인이 풀림
log-with-gold = { $line }, 골드 +{ $gold }

## Playing

playtest-of = 테스트: { $title }
continued = { $turn }턴부터 이어 합니다. 처음부터 하려면 { $key } 키를 누르세요.
    .touch = { $turn }턴부터 이어 합니다.
crate-cannot-move = 그 짐은 지금 옮길 수 없습니다.
crate-cannot-go = 짐을 그곳으로 밀 수 없습니다.
victory = 승리!
defeat = 패배
won-dungeon = { $turns }턴, 남은 체력 { $hp } / { $max }.
won-sokoban = 밀기 { $pushes }회, { $moves }걸음.
won-classic = 남은 체력 { $hp }, { $turns }턴.
won-won = { $unit ->
        [hp] 기준은 체력 { $par }입니다. 훨씬 더 아낄 수 있습니다.
       *[other] 기준은 { $par }입니다. 훨씬 짧은 길이 있습니다.
    }
won-near = 기준 { $par }에 가깝습니다.
won-par = 기준 { $par }에 딱 맞췄습니다.
won-under-par = 기준 { $par }보다 좋은 기록입니다!
won-helped = 도움을 받아 이겼습니다. 메달은 직접 이겨야 받습니다.
killed-by = { $turn }턴에 { $name }에게 쓰러졌습니다.
killed-by-aura = { $turn }턴에 { $name }의 오라에 쓰러졌습니다.
killed-by-trap = { $turn }턴에 가시 함정에 찔려 쓰러졌습니다.

## The coach

coach-thinking = 이길 방법을 찾는 중…
coach-refining = 이길 수 있습니다. 가장 좋은 길을 찾는 중…
restarted = 처음으로 돌아왔습니다. “재실행”을 누르면 수순이 되살아납니다.
coach-showing = 풀이 중입니다.
coach-showing-hp = 체력을 { $hp } 남기고 이기는 길을 보여 주는 중입니다.
coach-unknown = 코치가 이길 방법도, 못 이긴다는 증거도 찾지 못했습니다.
hint-fight = { $name }에게 덤비세요.
hint-fall = { $name }에게 일부러 져서 부활하세요.
hint-take = { $item } 상자를 여세요.
hint-buy = 상점에서 { $item }을(를) 사세요.
hint-trap = 함정에서 일부러 죽고 부활하세요.
hint-push = 표시된 짐을 금색 점을 따라 미세요.
crate-stuck = 짐 하나가 필요한 곳에 영영 갈 수 없게 되었습니다.
lost-at = { $turn }턴에 승산을 잃었습니다.
lost-by = 늦어도 { $turn }턴에는 승산을 잃었습니다.
lost-looking = 승산을 잃은 턴을 찾는 중…
lost-from-the-start = 이길 수 없는 맵입니다.
light-winnable = 승산 있음
light-lost = 승산 없음
light-unknown = 판단 불가
light-thinking = 생각 중…
hint-door = { colour } 문을 여세요.
hint-here = 이제 { $deed }
hint-elsewhere = 표시된 계단으로 { $floor }층까지 가세요. 거기서 { $deed }
hint-step-off = { $hint } 지금 서 있는 계단을 타려면 한 칸 벗어났다가 다시 밟으세요.
hint-crossing = { $hint } 점이 표시 없는 계단을 지나는 곳에서는 그 계단을 탔다가 바로 돌아오세요.
nudge-elsewhere = { $floor }층의 { $target }
nudge = 다음 목표: { $target }. 가는 길을 보려면 { $key } 키를 한 번 더 누르세요.
    .touch = 다음 목표: { $target }. 가는 길을 보려면 힌트를 한 번 더 누르세요.
nudge-because = { $target }. { $reason }
because-saves = { $name } 전투에서 체력을 { $hp } 아낍니다
because-hurts = { $name }에게 피해를 줄 수 있게 됩니다
because-survives = { $name } 전투에서 살아남게 됩니다
because-opens = { $item } 쪽 길이 열립니다
because-levels = 레벨이 오릅니다
nudge-sale = 상점에서 파는 { $item }
nudge-crate = 표시된 짐
hint-lost = 여기서는 이길 수 없어 힌트가 없습니다.
cost-step = 그 걸음으로 나아갈 길이 없어졌습니다.
cost-gear = { $item }만 있었어도 이길 수 있었습니다.
cost-replaced = { $turn }턴에 바꾼 { $item }만 있었어도 이 싸움에서 이겼습니다.
cost-key = 그 열쇠만 있었어도 이길 수 있었습니다.
cost-slot = 그 칸만 비어 있었어도 이길 수 있었습니다.
cost-revival = 부활만 남아 있었어도 이길 수 있었습니다.
cost-level-up = 레벨 업이 너무 일렀습니다. 아껴 두었다면 이길 수 있었습니다.
cost-hp = 그 체력 { $hp }만 있었어도 이길 수 있었습니다.
cost-gold = 그 골드 { $gold }을(를) 다른 데 썼다면 이길 수 있었습니다.
improving = { $unit ->
        [hp] 체력을 더 남기는 길을 찾는 중…
       *[other] 더 짧은 길을 찾는 중…
    }
improved-proven = { $unit ->
        [hp] 최대 체력임이 증명되었습니다. 메달은 없습니다.
       *[other] 최단임이 증명되었습니다. 메달은 없습니다.
    }
improved-not = 더 나은 길을 찾지 못했습니다.
improved-not-proven = { $unit ->
        [hp] 체력을 가장 많이 남기는 길임이 증명되었습니다.
       *[other] 가장 짧은 길임이 증명되어 더 줄일 수 없습니다.
    }
improved-tie = 밀기 횟수는 같고, 이동은 { $before }번에서 { $now }번으로 줄었습니다.
improved-tie-moves = 이동 횟수는 같고, 밀기는 { $before }번에서 { $now }번으로 줄었습니다.
improved-tie-hp = 체력은 같고, { $before }턴에서 { $now }턴으로 줄었습니다.
reach-searching = 여기서 이기면 체력을 { $hp } 남길 수 있습니다. 더 찾는 중…
reach-known = 여기서 이기면 체력을 { $hp } 남길 수 있습니다. 찾은 것 중 최선입니다.
reach-proven = 여기서 이기면 체력을 { $hp }까지 남길 수 있고, 그 이상은 안 됩니다.
run-this = 이번 도전
run-par = 기준
run-number = 내 { $number }번째 도전
improved = 찾은 것 중 최선입니다. 메달은 없습니다.
watch-result = 보기

## Replays

replay = 리플레이
play = 재생
pause = 정지
step-back = 이전 턴
step-on = 다음 턴
to-start = 처음으로
last-event = 이전 사건
next-event = 다음 사건
slower = 느리게
faster = 빠르게
speed = { $speed } / 초
turn-of = 턴 { $turn } / { $turns }
no-moves = 재생할 수순이 없습니다.
out-of-moves = 수순 끝
pick-title = 게임 선택
replay-own = 맵에 담긴 수순
replay-saved = 저장된 게임 { $number }
replay-best = 최고 기록
replay-your-best = 내 기록
prompt-moves = 재생할 수순
    .help = L, R, U, D를 입력하거나 붙여넣으세요. 소문자와 반복도 됩니다: 3R 2(UL).
prompt-turn = 턴 이동
    .help = 0턴이 시작입니다.
turn-out-of-range = 0부터 { $turns }까지의 수를 입력하세요.
tab-solutions = 풀이 ({ $count })
tab-levels = 맵 ({ $count })
place-of-player = 주인공의 행과 열
place-of-pointer = 가리킨 칸의 행과 열
fight-of-turn = { $turn }턴의 싸움
blow = 피해 { $damage } → { $left }
more-rounds = 같은 공방 { $count }회 더
no-fight = 이 턴에는 싸움이 없습니다.
output-judge = 채점기의 출력
output-own = 내 프로그램의 출력
output-paste = 내 출력 붙여넣기
output-advice = 이 턴까지의 수순으로 내 프로그램이 출력한 것을 붙여넣으세요.
output-same = 두 출력이 같습니다.
output-differs = 첫 차이: { $line }번째 줄 { $column }번째 칸

## Help

topic-dungeon = 던전
topic-accessories = 장신구
topic-sokoban = 소코반
topic-coach = 코치와 조작
topic-keys = 키
help-aim = 보스 처치
    .text = 한 걸음이 한 턴이고, 용사만 움직입니다. 무작위 요소가 없어 무엇을 먼저 만나느냐가 승패를 가릅니다. 무르기는 자유입니다.
help-fights = 싸움
    .text = 몬스터에게 걸어가면 끝까지 싸웁니다. 용사부터 번갈아 공격합니다. 피해는 공격력에서 방어력을 뺀 값이고, 최소 1입니다.
help-costs = 몬스터 위의 숫자
    .text = 지금 싸우면 잃을 체력입니다. 해골은 죽는다는 뜻입니다. 몬스터를 가리키면 자세히 나옵니다.
    .touch = 지금 싸우면 잃을 체력입니다. 해골은 죽는다는 뜻입니다. 몬스터를 길게 누르면 자세히 나옵니다.
help-levels = 레벨
    .text = 레벨 N에서는 경험치 5 × N이 필요합니다. 레벨이 오르면 체력 5, 공격력 2, 방어력 2가 늘고 체력이 모두 찹니다. 남은 경험치는 사라집니다.
help-gear = 상자
    .text = 상자에 보이는 물건은 밟으면 얻습니다. 무기와 갑옷은 지금 것이 더 좋아도 그 자리를 차지합니다.
help-traps = 함정
    .text = 갑옷과 상관없이 밟을 때마다 체력 5를 깎습니다. 함정 위에서 벽에 부딪히면 또 다칩니다.
help-slots = 네 칸
    .text = 한번 끼면 뺄 수 없습니다. 다섯 번째나 이미 낀 종류는 사라집니다.
help-goals = 목표 채우기
    .text = 모든 짐을 목표까지 미세요. 기준은 민 횟수만 세므로 마음껏 걸어도 됩니다.
help-pushing = 밀기
    .text = 짐은 한 번에 하나씩 빈칸으로만 밉니다. 당길 수는 없습니다.
help-dragging = 드래그
    .text = 짐을 원하는 곳으로 드래그하면 일꾼이 알아서 밉니다. 한 번 무르면 모두 되돌아갑니다.
help-stuck = 끼인 짐
    .text = 목표에 갈 수 없게 된 짐은 곧바로 빨개지고, 코치가 되돌아갈 길을 알려 줍니다.
help-hints = 힌트
    .text = “힌트”는 목표를, 한 번 더 누르면 가는 길을 표시합니다. “풀이”로 이기면 메달은 없습니다.
help-light = 승산 표시등
    .text = 켜 두면 움직일 때마다 아직 이길 수 있는지 알려 줍니다. “승산 없음”은 증명되었을 때만 뜹니다.
help-going-back = 어디서 잘못됐을까요?
    .text = 죽거나 막히면 코치가 승산을 잃은 턴과 그 대가를 알려 줍니다.
help-medals = 메달
    .text = 이기면 메달을, 기준의 1.2배 안이면 더 좋은 메달을, 기준을 달성하면 최고 메달을 받습니다.
help-mouse = 마우스
    .text = 칸을 클릭하면 몬스터, 상자, 함정을 피해 걸어갑니다. 휠로 확대·축소하고 오른쪽 버튼으로 화면을 옮깁니다.
help-gamepad = 게임패드
    .text = 십자키나 스틱으로 움직입니다. A는 확인, B는 무르기, X는 재실행, Y는 힌트, Select는 커서이고, 나머지는 Start 메뉴에 있습니다.
topic-touch = 터치
help-tap = 탭해서 걷기
    .text = 칸을 탭하면 몬스터, 상자, 함정을 피해 걸어갑니다. 몬스터를 탭하면 싸웁니다.
help-hold = 길게 눌러 살펴보기
    .text = 몬스터, 상자, 함정을 길게 누르면 움직이지 않고 결과를 미리 봅니다. 글자 없는 버튼은 길게 누르면 이름이 나옵니다.
help-swipe = 밀어서 한 칸
    .text = 맵 위에서 밀면 한 칸 움직입니다. 카드나 목록에서는 스크롤하거나 쪽을 넘깁니다.
help-pinch = 두 손가락
    .text = 두 손가락을 벌리거나 모아 확대·축소하고, 함께 움직여 화면을 옮깁니다.
help-fatal = 죽는 걸음
    .text = 죽게 되는 탭이나 밀기에는 먼저 경고가 뜹니다. 그래도 가려면 경고가 떠 있는 동안 한 번 더 하세요.
topic-towers = 탑
help-doors = 열쇠와 문
    .text = 문에 들어서면 같은 색 열쇠를 하나 쓰고 문이 사라집니다. 열쇠보다 문이 많을 수도 있습니다.
help-gates = 발판과 철창
    .text = 모든 층의 같은 색 발판이 짐이나 용사에게 눌린 동안 철창이 열립니다. 마지막 발판에서 바로 옆 철창으로는 들어설 수 있습니다.
help-crates = 짐
    .text = 바닥, 발판, 열린 철창으로 밀 수 있지만 시작 칸으로는 못 밉니다. 함정으로 밀면 둘 다 사라집니다.
help-potions = 물약과 보석
    .text = 물약은 바로 체력을 채우고 넘치는 만큼은 버려집니다. 보석은 기본 공격력이나 방어력을 영구히 올립니다.
help-stairs = 계단
    .text = 한 걸음에 반대쪽 끝으로 갑니다. 맵 위의 화살표로 어느 층이든 볼 수 있고, 그곳을 클릭하면 걸어갑니다.
    .touch = 한 걸음에 반대쪽 끝으로 갑니다. 맵 위의 화살표로 어느 층이든 볼 수 있고, 그곳을 탭하면 걸어갑니다.
help-shapes = 색과 모양
    .text = 빨강은 원, 초록은 세모, 파랑은 네모, 노랑은 십자입니다. 열쇠는 철창과, 발판은 문과 상관없습니다.
help-planning = 계획
    .text = 표에 남은 몬스터가 모두 나옵니다. 상자나 경험치 막대를 가리키면 바뀔 비용이 보입니다.
    .touch = “몬스터”에 남은 몬스터가 모두 나옵니다. 상자나 경험치 막대를 길게 누르면 바뀔 비용이 보입니다.
topic-classic = 클래식
topic-traits = 특성
help-classic = 점수는 체력
    .text = 클래식 규칙에는 레벨도 최대 체력도 없습니다. 걷기는 공짜입니다. 체력을 최대한 남기고 이기세요.
help-unhurt = 피해가 0일 수 있음
    .text = 피해는 공격력에서 방어력을 뺀 값이고 0일 수 있습니다. 피해를 줄 수 없는 몬스터는 벽처럼 막아서며 빨간 방패가 붙습니다.
help-shops = 골드와 상점
    .text = 몬스터는 골드를 남깁니다. 상점에 부딪치거나 클릭하면 삽니다. 살 때마다 그 층 모든 상점의 값이 오를 수 있습니다.
    .touch = 몬스터는 골드를 남깁니다. 상점에 부딪치거나 탭하면 삽니다. 살 때마다 그 층 모든 상점의 값이 오를 수 있습니다.
help-ward = 보호막
    .text = 싸움마다 처음 받는 피해를 그만큼 막고, 다음 싸움에는 다시 찹니다. 함정과 오라는 막지 못합니다.
help-seals = 봉인과 표지판
    .text = 봉인은 그 층의 수호자가 모두 죽을 때까지 벽입니다. 표지판은 가리키거나 마주 보면 읽을 수 있습니다.
    .touch = 봉인은 그 층의 수호자가 모두 죽을 때까지 벽입니다. 표지판은 길게 누르거나 마주 보면 읽을 수 있습니다.
help-reach = 얼마나 남길 수 있나?
    .text = “남길 수 있는 체력”으로 코치에게 물어보세요. 이긴 뒤에는 “어디서 체력을 잃었나?”가 손해가 큰 결정을 보여 줍니다.

## Towers

colour = { colour-name }
floor-number = { $floor }층
floor-of = { $floor } / { $floors }층
key = { colour } 열쇠
    .text = 같은 색 문 하나를 엽니다. 몇 개든 가질 수 있습니다.
potion = 물약 +{ $value }
    .text = 최대 체력까지 바로 회복합니다. 체력이 가득해도 사라집니다.
    .classic = 체력을 바로 늘립니다. 최대치는 없습니다.
attack-gem = 공격 보석 +{ $value }
    .text = 기본 공격력을 영구히 올립니다.
defense-gem = 방어 보석 +{ $value }
    .text = 기본 방어력을 영구히 올립니다.
door = { colour } 문
    .text = 들어서면 같은 색 열쇠를 하나 씁니다.
plate = { colour } 발판
    .text = 짐이나 용사가 올라서면 눌립니다.
gate = { colour } 철창
    .text = 같은 색 발판이 모두 눌린 동안 열립니다.
stairs = 계단
    .text = 한 걸음에 반대쪽 끝으로 갑니다.
crate = 짐
    .text = 발판을 누르거나, 함정을 막고 사라집니다. 원하는 곳으로 드래그하세요.
stairs-lead = { $floor }층 { $row }행 { $column }열로 이어짐
door-keys = 가진 열쇠 { $keys }개
door-left = 이 색의 남은 문 { $doors }개, 못 찾은 열쇠 { $keys }개
gate-open = 열림: 발판 { $held } / { $plates }
gate-shut = 닫힘: 발판 { $held } / { $plates }
plates-on = 발판: { $floors }층
gates-on = 철창: { $floors }층
loot-keys = 열쇠 { $old } → { $new }
loot-heals = 체력 { $healed } 회복, { $hp }이 됨
loot-wasted = { $hp } 낭비
loot-hurts = 몬스터 { $count }마리에게 새로 피해를 줄 수 있습니다
loot-ward = 보호막 { $old } → { $new }
loot-unused = 지금 것보다 약해 쓰지 않음

## Classic towers

ward = 보호막
    .text = 싸움마다 피해를 이만큼 막습니다.
gold = 골드
    .text = 몬스터에게서 얻고 상점에서 씁니다.
ward-gem = 보호막 보석 +{ $value }
    .text = 보호막이 싸움마다 피해를 이만큼 더 막습니다.
shop = 상점
    .text = { $rise ->
        [0] 클릭하거나 부딪치면 삽니다.
       *[other] 클릭하면 삽니다. 이 층에서 살 때마다 값이 { $rise } 오릅니다.
    }
    .touch = { $rise ->
        [0] 탭하거나 부딪칠 때마다 하나씩 더 삽니다.
       *[other] 탭할 때마다 하나씩 더 삽니다. 이 층에서 살 때마다 값이 { $rise } 오릅니다.
    }
shop-price = 골드 { $price } 소모, { $left } 남음
shop-short = 골드 { $price } 필요: { $short } 부족
sign = 표지판
seal = 봉인
    .text = 이 층의 수호자가 모두 죽을 때까지 벽입니다.
seal-guards = 남은 수호자 { $count }
aura = 오라
    .text = 몬스터 옆에서 턴을 마칠 때마다 갑옷, 보호막과 상관없이 다칩니다.
aura-also = 그곳의 오라로 체력 { $damage } 더 소모
fight-unhurt = 공격력 { $attack }부터 피해를 줍니다
    .text = 그 전에는 벽처럼 막아섭니다.
fight-warded = 그중 { $hp }은(는) 보호막이 막습니다
trait-swift = 선공
    .text = 먼저 공격
    .help = 싸움의 첫 차례를 가져가므로 한 번에 쓰러뜨려도 체력을 잃습니다.
trait-magic = 마법
    .text = 방어력 무시
    .help = 갑옷을 포함한 방어력을 0으로 칩니다. 공격력과 보호막만 도움이 됩니다.
trait-solid = 견고
    .text = 한 번에 피해 1
    .help = 아무리 강해도 한 번에 1보다 큰 피해를 줄 수 없습니다.
trait-strikes = 연타
    .text = 한 차례에 { $number }번 공격
    .help = 한 차례에 여러 번 공격하므로 방어력도 여러 번 쓰입니다.
trait-aura = 오라
    .text = 옆에서 턴마다 체력 { $number }
    .help = 살아 있는 동안 옆에서 턴을 마치면 체력을 잃습니다. 그 칸은 표시되며 오라는 겹칩니다.
trait-guard = 수호자
    .text = 봉인을 지킴
    .help = 그 층의 마지막 수호자가 죽으면 봉인이 풀립니다.

## The journey

next-up = 다음: { $title }
chapter-cleared = { $chapter } 돌파
boss-beaten = { $name } 격파
chapter-left = { $chapter }에서 도움 없이 이겨야 할 맵이 { $count }개 남았습니다.
to-ending = 엔딩
the-end = 끝
    .text = 감시자의 눈이 감겼습니다. 우연도 없었고 숨긴 것도 없었습니다. 여기까지의 모든 걸음은 당신의 것입니다.
totals = 맵 { $levels }개 중 { $won }개 승리, 여정에서 { $turns }턴
best-streak = 무한 모드 최고 연승: { $best }
credits = 코드, 그림, 소리, 맵: RPG Extreme 개발진. 던전 규칙은 백준 17081번 문제를 따릅니다. 소코반은 이마바야시 히로유키가 고안했습니다. Bevy로 만들었고, 글꼴은 Rasmus Andersson의 Inter입니다.

## Bookmarks

tab-hero-level = 레벨

## Pictures

picture-title = 그림 고르기
no-such-files-here = 이 종류의 파일이나 폴더가 없습니다.
format-zip = Zip
picture-not-here = 그림은 몬스터에 씁니다. 편집기에 끌어다 놓으세요.
