## Files

open-title = 맵 열기
save-title = 새로 저장
save-downloads = 파일은 다운로드로 저장됩니다.
recent-files = 최근 파일
home-folder = 홈
working-folder = 시작 폴더
folder-above = 상위 폴더
no-levels-here = 맵도 폴더도 없습니다.
no-such-file = 그런 파일이나 폴더가 없습니다: { $path }
cannot-list = 폴더를 읽을 수 없습니다: { $reason }
bad-file-name = 이름은 { $endings } 중 하나로 끝나야 합니다
bad-download-name = 이름에 빗금을 넣거나 이름을 점으로 시작할 수 없습니다.
format-ron = RON
format-text = 대회
format-xsb = XSB
format-slc = SLC
replace = 덮어쓰기
another-name = 다른 이름 고르기
replace-file = 파일을 덮어쓸까요?
    .kept = “내 맵”에 다른 { $file } 파일이 있습니다. 거기 든 “{ $title }” 등 맵 { $count }개가 사라집니다.
    .other = { $file } 파일이 이미 있습니다.
    .text = { $file } 파일이 이미 있습니다. 그 안의 맵 { $count }개가 모두 사라집니다.
saved-to = { $file }에 저장했습니다
save-failed = { $file } 파일을 저장하지 못했습니다: { $reason }
cannot-open = 이 맵을 열 수 없습니다
more-problems = 외 { $count }건
save-to-reload = 파일을 고쳐 저장하면 자동으로 다시 불러옵니다.
open-to-reload = 파일을 고친 뒤 다시 여세요.
downloaded = { $file } 파일로 내려받았습니다
    .listed = { $file } 파일로 내려받았습니다. 맵 목록의 “내 맵”에도 있습니다.
    .no-pictures = 내려받은 파일에는 그림이 없습니다. 맵을 전달하려면 zip 파일로 내보내세요.
changed-in-tab = 이 탭에서 연 뒤에 다른 탭이 { $file }의 같은 맵을 다르게 고쳐 저장했습니다.
picture-is-no-level = 그림은 맵이 아닙니다. 맵과 함께 열거나, 편집기에서 몬스터의 그림으로 고르세요.
draft-lacks-pictures = 몬스터의 그림 파일은 들어 있지 않습니다. 편집기에서 다시 고르세요.
turn-sideways = 편집기에는 넓은 화면이 필요합니다. 휴대폰을 가로로 돌리세요.
reloaded = 파일을 다시 불러왔습니다
copied-moves = 수순을 복사했습니다
copied-report = 대회 형식 결과를 복사했습니다
clipboard-empty = 클립보드에 텍스트가 없습니다.
clipboard-failed = 클립보드를 쓸 수 없습니다: { $reason }
store-unwritable = 진행 상황을 { $file }에 저장할 수 없습니다: { $reason }
browser-storage = 브라우저 저장 공간이 가득 찼거나 꺼져 있어, 새 진행 기록은 페이지를 떠나면 사라집니다. 설정에서 내보내 보관하세요. ({ $reason })
browser-draft = 브라우저 저장 공간이 가득 찼거나 꺼져 있어, 저장하지 않은 작업을 백업할 수 없습니다. 맵을 저장해 보관하세요. ({ $reason })
browser-files = 이 브라우저는 다음 방문까지 파일을 보관할 수 없습니다. 다운로드한 파일을 보관하세요. ({ $reason })
browser-changed = 다른 탭이 방금 { $reason } 파일을 저장해, 그 내용이 남았습니다. 이 탭의 내용은 내려받은 파일에 있습니다.
browser-file = 파일을 열 수 없습니다: { $reason }
browser-same-name = 이름이 { $reason }인 파일이 둘 있습니다. 하나씩 여세요.
browser-too-many = 폴더에 파일이 { $reason }개보다 많습니다. 맵과 그 맵의 그림만 끌어다 놓으세요.
browser-font = The Korean typeface could not be fetched, so the game stays in English until you are online. ({ $reason })
browser-full-screen = 브라우저가 전체 화면을 허용하지 않았습니다: { $reason }
browser-link = 주소의 링크가 잘렸거나 손상되었습니다.
store-unreadable = { $file } 파일을 읽을 수 없습니다: { $reason }
store-newer = 더 새로운 버전의 파일을 따로 보관했습니다: { $file }
store-damaged = 손상된 파일을 따로 보관했습니다: { $file }
no-folder = 폴더가 없습니다
    .text = { $folder } 폴더가 없습니다.
create-folder = 만들기

## Progress as a file

set-progress = 진행 기록
export-progress = 내보내기…
import-progress = 가져오기…
progress-title = 진행 기록 가져오기
progress-exported = 맵 { $count }개의 진행 기록을 { $file }에 저장했습니다.{ $files ->
        [0] {""}
       *[other] {" "}직접 만든 맵과 초안 파일 { $files }개도 들어 있습니다.
    }
progress-left-out = { $file } 등 파일 { $count }개는 내보내지 못했습니다. 읽을 수 있는 파일을 { $limit } MiB까지만 담습니다.
progress-imported = 진행 기록을 합쳤습니다. 맵 { $count }개가 갱신되었습니다.
    .levels = “내 맵”에 파일 { $count }개를 더했습니다.
    .drafts = 초안 { $count }개를 가져왔습니다. 게임을 시작할 때마다 하나씩 복구할 수 있습니다.
    .nothing = 그 파일에는 새로운 기록이 없습니다.
progress-skipped = 그 파일의 기록 { $count }개는 손상되어 건너뛰었습니다.
progress-files-failed = 그 파일의 맵과 초안을 다 가져오지 못했습니다: { $reason }
progress-leave-level = 맵이 열려 있는 동안에는 가져올 수 없습니다. 먼저 타이틀 화면으로 가세요.
progress-damaged = { $file }은(는) 내보낸 진행 기록이 아니거나 손상되었습니다. 아무것도 바뀌지 않았습니다.
progress-newer = { $file }은(는) 더 새로운 RPG Extreme에서 만든 파일입니다. 아무것도 바뀌지 않았습니다.

## Links

do-copy-link = 링크 복사
do-share-link = 링크 공유
link-which = 링크를 열면 맵을 플레이합니다. 수순을 넣으면 그 수순을 재생합니다.
link-level = 맵만
link-moves = { $count }걸음 수순과 함께
copied-link = 링크를 복사했습니다
link-too-large = 맵이 너무 커서 링크에 담을 수 없습니다. 파일로 전달할 수 있습니다.

## Work in the background

job-failed = 백그라운드 작업이 실패했습니다. 다시 요청할 수 있습니다. ({ $reason })
job-not-fetched = 풀이 탐색기를 받지 못했습니다. 인터넷에 연결한 뒤 다시 요청하거나, 페이지를 새로 고치세요.
job-stopped = 탐색이 실패했습니다
ask-again = 다시 요청
