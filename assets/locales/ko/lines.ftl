## Lines

do-bookmarks = 도전과 갈래
help-bookmarks = 갈래와 경로
    .text = 플레이한 것은 사라지지 않습니다. ‘도전과 갈래’에서 모든 게임으로 돌아가거나 비교하고, ‘경로’에서 결정 하나를 옮기면 나머지가 따라옵니다.
taken-over = 리플레이에서 이어서 플레이합니다. 내 게임은 그대로 남고, 이 게임은 갈래로 보관됩니다.
won-before = 전에 이긴 맵입니다. { $key }: 경로를 열어 더 좋게 고칩니다.
    .touch = 전에 이긴 맵입니다. ‘경로’를 열어 더 좋게 고쳐 보세요.
lines-tree = 전체
lines-wins = 승리
lines-rule = 걸음만 다른 두 승리는 짧은 쪽만 남습니다. 다른 갈래에서 결정 { $short }개 안에 끝난 이름 없는 갈래는 최근 { $most }개만 남습니다.
lines-empty = 이 맵에서 플레이한 모든 게임이 여기에 남습니다.
    .wins = 아직 이 맵에서 이기지 못했습니다.
    .reading = 갈래를 읽는 중…
lines-export = 내보내기…
lines-import = 가져오기…
lines-undelete = 삭제 취소
bookmark-add = 여기에 꽂기
bookmark-unnamed = { $unit ->
        [hp] { $turn }턴, 체력 { $hp }
        [pushes] { $turn }걸음, 밀기 { $pushes }회
       *[other] { $turn }턴
    }
line-present = 지금 게임
line-unnamed = { $turn }턴에서 중단
    .dead = { $turn }턴에서 패배
line-unreadable = 읽을 수 없음
    .text = 이 갈래의 이동 기록을 읽을 수 없습니다.
line-parts = { $turn }턴: { $step }
    .first = 처음부터
    .same = 결정은 같고, 가는 길에 얻은 것이 다름
    .stops = 같은 길로 { $turn }턴까지
line-won = 승리
line-dead = 패배
line-record = 기록
line-unfinished = 진행 중
line-broken = 막힌 단계 있음
line-go = 그곳으로 가기
line-rename = 이름 붙이기
    .help = 이름이 있는 갈래는 직접 지울 때까지 남습니다.
line-deleted = 지웠습니다. 게임을 끄기 전까지는 ‘삭제 취소’로 되돌릴 수 있습니다.
line-stays = 이 갈래는 남습니다.
    .record = 내 기록이라서 지울 수 없습니다.
    .present = 지금 보고 있는 게임입니다. 지우려면 다른 갈래로 옮겨 가세요.
imported-solutions = 맵 { $count }개의 게임을 내 갈래로 가져왔습니다. 이긴 게임은 내 기록이 됩니다
    .none = 그 파일에는 저장된 게임이 없어 아무것도 가져오지 않았습니다.
nothing-to-export = 아직 내보낼 게임이 없습니다.

## Comparing two lines

compare = 비교
compare-previous = 앞 갈래와 비교
compare-next = 다음 갈래와 비교
compare-go = 상대 갈래로 가기
compare-reversed = 거꾸로 한 게임과 바로 한 게임은 비교할 수 없습니다.
compare-not-done = 안 함
compare-free = 공짜
compare-same = 두 갈래가 같은 일을 같은 비용으로 합니다.
compare-differences = 차이 { $count }개
figure-level = 레벨
figure-worn = 장신구
figure-pushes = 밀기
figure-moves = 걸음
figure-turns = 턴

## The route

tab-route = 경로
do-edit-route = 경로
do-shorten-walks = 걸음 줄이기
do-earlier = 더 일찍 하기
do-later = 더 늦게 하기
arrows-carry = 옮기기
route-close = 경로 닫기
route-to-list = 목록으로
route-to-board = 직접 움직이기
route-pick-up = 집기
route-put-down = 놓기
route-advice = 결정을 드래그해 옮기세요. 클릭하면 그 직전으로 가고, 맵에서 하는 일이 거기에 들어갑니다.
    .touch = 결정의 왼쪽 끝을 끌어 옮기거나, 눌러서 그 직전으로 가세요.
route-empty = 맵에서 한 일이 여기에 나옵니다.
route-before = 다음: { $step }. 지금 맵에서 하는 일은 그 앞에 들어갑니다.
    .touch = 결정은 왼쪽 끝을 끌어 옮깁니다. 맵에서 하는 일은 선택한 결정 앞에 들어갑니다.
    .free = 다음: { $step }. 이어서 공짜로: { $free }.
route-more = { $names } 외 { $count }개
route-needs = 먼저 필요한 일: { $step }.
route-now-free = { $name }: 거기서는 공짜라서 선택한 줄에 합쳐졌습니다.
route-buy = { $item } 구입
route-push = 짐 { $from } → { $to }
route-wait = 기다리기
route-end = 지금까지의 끝
route-step-push = { $at }의 짐 밀기
route-step-hazard = { $at }에서 피해 입기
route-ends = 지금까지: { $result }
    .won = 승리: { $result }
    .dead = 패배로 끝남
route-change = { $change } (이전 { $old })
    .turns = 그대로, { $change }턴
    .none = 변화 없음
route-fails = { $step }: { $why }.
route-rest-kept = 나머지는 남아 있고, 이 단계가 가능해지면 이어집니다.
    .reopened = 나머지는 남아 있습니다. 고치기 전의 갈래는 ‘도전과 갈래’에 있습니다.
route-left-out = 빠진 단계: { $step } ({ $why }).
route-put-off = 뒤로 미룸: { $step } ({ $why }).
route-after = 이 일 다음에 합니다: { $step }.
route-helped = 도움을 받은 갈래라서 메달은 없습니다.
route-why = 할 수 없음
    .key = 남은 { colour } 열쇠 없음
    .gold = 골드 부족
    .attack = 피해를 줄 수 없음
    .fatal = 쓰러지게 됨
    .reach = 길이 막힘
    .stuck = 밀 수 없음
    .missing = 그 자리에 없음
    .over = 그 전에 게임이 끝남
