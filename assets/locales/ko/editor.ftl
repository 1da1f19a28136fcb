## Tools

do-brush = 붓
do-line = 직선
do-rectangle = 사각형
do-fill = 채우기
do-eraser = 지우개
do-picker = 스포이트
do-select = 선택과 이동
do-cut = 자르기
do-delete = 삭제
do-playtest = 테스트
do-route = 경로 보기
do-store-route = 기준으로 저장
do-new = 새 맵
do-save-as = 새로 저장…
use-tool = 도구 사용
let-go = 선택 해제
to-panels = 패널
to-board = 맵
paste-here = 붙이기
copy-as-text = 텍스트 복사
copied-region = 선택 영역을 복사했습니다
copied-level = 맵을 복사했습니다
which-rules = 어느 게임의 맵인가요?
do-add-floor = 위에 층 추가
do-remove-floor = 이 층 삭제
do-lower-floor = 이 층을 아래로
do-raise-floor = 이 층을 위로
place-other-end = 이제 반대쪽 끝을 놓으세요.
do-search-longer = 더 찾기
do-rotate = 회전
do-mirror = 좌우 뒤집기

## The palette

in-this-level = 이 맵에서 사용
ink-wall = 벽
ink-floor = 바닥
ink-seal = { seal }: { seal.text }
ink-goal = 목표
ink-void = 허공
ink-monster = { $name }: 공격력 { $attack }, 방어력 { $defense }, 체력 { $hp }, 경험치 { $exp }
ink-monster-classic = { $name }: 공격력 { $attack }, 방어력 { $defense }, 체력 { $hp }, 골드 { $gold }
player-classic = 용사
player-dungeon = 용사
player-sokoban = 일꾼

## The inspector

tab-level = 맵
tab-floor = 층
tab-hero = 용사
tab-thing = 사물
page-fight = 전투
page-looks = 모습
nothing-to-inspect = 팔레트나 보드에서 몬스터, 상자, 상점, 표지판, 함정을 고르면 수치를 정할 수 있습니다.
hero-starts-with = 용사의 시작 능력치
field-floor-name = 층 이름
theme-of-level = 맵의 테마와 같게
field-gold = 골드
field-ward = 보호막
field-strikes = 연타 횟수
field-aura = 오라
field-trap = 피해
field-sign = 표지판의 글
field-price = 가격
field-rise = 인상분
    .text = 이 층의 어느 상점에서든 살 때마다 가격이 인상분만큼 오릅니다.
shop-sells = { $item } 판매
own-picture = 또는 그림 파일
tint = 색조
tint-none = 색조 없음
tint-red = 빨강
tint-orange = 주황
tint-yellow = 노랑
tint-green = 초록
tint-blue = 파랑
tint-violet = 보라
tint-white = 하양
tint-black = 검정
field-name = 이름
field-folder = 폴더 또는 파일
field-attack = 공격력
field-defense = 방어력
field-hp = 체력
field-exp = 경험치
field-item = 수치
field-boss = 보스로 지정
costs-a-new-hero = 처음 용사: 체력 { $cost } 소모
kills-a-new-hero = 처음 용사: 피해 { $cost }, 사망
changes-count = { $count ->
        [0] 다음에 그릴 것에 적용됩니다.
       *[other] 표시된 { $count }개에 적용됩니다.
    }
change-all = 같은 것 모두 표시 ({ $count })
field-title = 제목
field-author = 제작자
field-hint = 힌트
theme = 테마
theme-crypt = 묘지
theme-moss = 이끼
theme-forge = 대장간
theme-frost = 얼음
theme-abyss = 심연
theme-warehouse = 창고
size-of = 크기: { $cols } × { $rows }
side-left = 왼쪽
side-right = 오른쪽
side-top = 위
side-bottom = 아래
shrink = 이쪽 줄이기
widen = 이쪽 늘리기
cut-away = 함께 잘려 나간 것: { $count }개. 되돌리면 돌아옵니다.
stored-route = 저장됨: 기준 { $par }, { $count }걸음
stored-broken = 저장된 경로가 더는 기준에 맞지 않습니다.
stored-moves = { $count ->
        [0] 저장된 경로가 없습니다.
       *[other] 저장됨: { $count }걸음, 기준 없음
    }
forget-route = 저장된 수순과 기준 삭제
field-picture = 모습으로 쓸 PNG (맵 파일 옆)
field-shared = 모음 전체에서 공유
changes-all-levels = 모든 맵에서 함께 바뀝니다.

## The solver

verdict-invalid = 아직 미완성인 맵
problems = 문제
verdict-proven = { $unit ->
        [hp] 이길 수 있음: { $score }, 최대임이 증명됨
       *[other] 이길 수 있음: { $score }, 최단임이 증명됨
    }
verdict-best = { $unit ->
        [hp] 이길 수 있음: { $score } 남음, 찾은 것 중 최선
       *[other] 이길 수 있음: { $score }, 찾은 것 중 최선
    }
verdict-shortening = { $unit ->
        [hp] 이길 수 있음: { $score }. 더 남기는 길을 찾는 중…
       *[other] 이길 수 있음: { $score }. 더 짧은 길을 찾는 중…
    }
route-stored-unproven = 경로를 기준 { $par }(으)로 저장했습니다. 최선임이 증명되지는 않았습니다.
verdict-lost = 승리 불가: 증명됨
verdict-searching = 이길 방법을 찾는 중…
verdict-unknown = 판단 불가: 시간 안에 찾지 못함
untouched = { $count ->
        [0] 경로가 모든 것을 거칩니다.
       *[other] 경로가 표시된 { $count }개를 거치지 않습니다.
    }
hp-along = 체력 { $least }~{ $most }
no-route-yet = 아직 찾은 경로가 없습니다.
route-stored = 경로를 저장했습니다. 기준은 { $par }이며 최선임이 증명되었습니다.
route-stored-searching = 경로를 기준 { $par }(으)로 저장했습니다. 계속 찾아서 더 나은 경로가 나오면 바꿉니다.
route-stored-own = 직접 찾은 경로를 저장했습니다. 기준은 { $par }입니다.
route-kept = 저장된 경로가 같거나 더 나아서 그대로 둡니다. 기준은 { $par }입니다.
cannot-playtest = 아직 플레이할 수 없습니다: { $reason }
no-route-ever = 이길 수 없는 맵이라 저장할 경로가 없습니다.

## Saving

untitled = 제목 없음
unsaved = 변경 내용을 저장할까요?
    .text = { $file }에 저장하지 않은 변경 내용이 있습니다.
    .new = 작업을 아직 저장하지 않았습니다.
discard = 버리기
cannot-save = 그곳에는 저장할 수 없습니다
save-loses = 저장하면 일부 내용이 사라집니다
save-anyway = 그래도 저장
lay-out-anew = 파일 전체 다시 쓰기
    .text = 파일 전체를 다시 쓰면 맵은 모두 남지만 주석과 배치는 사라집니다.
changed-outside = 편집기 밖에서 파일이 바뀌었습니다. 저장할 때 어느 쪽을 남길지 묻습니다.
    .title = 파일이 바뀌었습니다
    .text = { $file } 파일이 열린 뒤에 편집기 밖에서 바뀌었습니다.
take-theirs = 파일 불러오기
recover = 복구
    .title = 저장하지 않은 작업이 있습니다
    .text = “{ $name }”을(를) 저장하지 않은 채 편집기가 닫혔습니다.
saved-levels = 맵 { $count }개를 { $file }에 저장했습니다

## The pack

do-pack = 모든 맵
do-add-level = 맵 추가
do-duplicate = 이 맵 복제
do-move-earlier = 앞으로 옮기기
do-move-later = 뒤로 옮기기
do-prove-all = 모두 증명
delete-level = 이 맵 삭제
deleted-level = { $number }번 맵을 삭제했습니다. { $key } 키로 되돌릴 수 있습니다.
    .touch = { $number }번 맵을 삭제했습니다. 무르기로 되돌릴 수 있습니다.
paste-levels = 맵 붙여넣기
proving = 증명 중지 ({ $left }개 남음)
proved-all = 증명된 기준 { $proven }개, 찾은 것 중 최선 { $unproven }개, 승리를 못 찾은 맵 { $without }개입니다.
imported-levels = 맵 { $count }개를 추가했습니다
pack-title = 모음 제목
pack-author = 모음 제작자
pack-notes = 메모
shared = 모든 맵이 공유
    .none = 몬스터나 상자에서 “모음 전체에서 공유”를 켜면 한 번 고쳐 모든 맵에 적용됩니다.
broken-pars = 기준이 깨진 맵: { $levels }
card-proven = { $unit ->
        [hp] 체력 { $score } 승리, 증명됨
       *[other] { $score }에 승리, 증명됨
    }
card-best = { $unit ->
        [hp] 체력 { $score } 승리
       *[other] { $score }에 승리
    }
card-lost = 승리 불가
card-broken = 기준이 깨짐
card-unreadable = 읽을 수 없음
export-zip = zip 파일 하나로 내보내기…

## Pictures

choose-picture = 고르기…
picture-needs-monster = 먼저 팔레트나 스포이트로 그림을 쓸 몬스터를 고르세요.
picture-copied = 그림을 { $file }(으)로 복사했습니다.
picture-refused = { $file }은(는) 몬스터 그림으로 쓸 수 없습니다: { $reason }
    .kind = 읽을 수 있는 PNG 파일이 아닙니다
    .size = 한 변이 { $limit }픽셀을 넘습니다
save-first = 먼저 저장하세요
    .text = 그림은 맵 파일 옆에 두므로, 맵을 먼저 파일로 저장해야 합니다.

## Balance

do-balance = 밸런스
do-mend = 가장 작은 수정 적용
show-blocker = { $floor }층 보기
apply-mend = 적용
more-mends = { $count }개 더
mends = 눌러서 적용하세요
mends-searching = 이길 수 있게 하는 수정을 찾는 중…
mends-none = 하나만 바꿔서 고치는 방법은 찾지 못했습니다.
mended = 수정했습니다. { $key } 키로 되돌립니다.
    .touch = 수정했습니다. 무르기로 되돌립니다.
players = 생각 없는 플레이어
player-straighttoboss = 보스에게 직진
player-cheapestfight = 싼 전투부터
player-everybox = 상자부터 모두
player-nearestgoal = 가까운 목표부터
player-random = 무작위
watch-player = 보기: { $player }
trial-lost = 패배
trial-all-lost = { $routes }번 모두 패배
trial-won = 승리: { $score }
trial-some-won = { $routes }번 중 { $wins }번 승리, 최고 { $score }
spare = 필요 없는 것
find-spare = 최선의 경로에 필요 없는 것은?
show-spare = 보기
spare-count = 최선의 경로는 { $count }개 없이도 됩니다.
spare-marked = { $count ->
        [0] 최선의 경로에는 모든 것이 필요합니다.
       *[other] 표시한 { $count }개는 최선의 경로에 필요 없습니다.
    }
hp-chart = 최선의 경로의 체력: 누르면 그 턴부터 봅니다
hp-at-turn = { $turn }턴: 체력 { $hp }
table-title = 몬스터
table-of-level = 이 맵
table-of-pack = 모음 전체
column-levels = 맵
column-count = 수
column-attack = 공격력
column-defense = 방어력
column-hp = 체력
column-exp = 경험치
column-gold = 골드
column-cost = 경로 비용
table-not-met = 안 만남
find-slack = 얼마나 올려도 될까?
slack-any = 제한 없음
slack-up-to = { $value }까지
slack-at-least = { $value } 이상
slack-help = 각 수치를 하나만 이만큼 올려도 이 맵을 이길 수 있습니다. ‘이상’은 찾은 것 중 최대입니다.
