# What can be wrong with a level, for the terminal and the window. `.mend` says how to put it right.

Unreadable = 파일을 읽을 수 없습니다: { $reason }
EmptyFile = 파일이 비어 있습니다
BinaryFile = 맵이 아닌 바이너리 파일입니다
    .mend = 맵을 일반 텍스트로 저장하세요
FileTooLarge = 보드와 수순을 펼친 크기까지 세면 파일이 { $limit } MiB 한도를 넘습니다
    .mend = 여러 파일로 나누세요
NoLevel = 맵을 찾지 못했습니다: RON, SLC, 대회 텍스트, XSB 중 어느 것도 아닙니다
    .mend = 대회 텍스트는 `행 열` 줄로 시작하고, XSB 보드는 3×3 이상이며 벽으로 둘러싸여야 합니다
NoSuchLevel = { $number }번 맵은 없습니다: 파일에 든 맵은 { $count }개입니다
BoardTooLarge = 보드가 { $limit }×{ $limit } 한도를 넘습니다
EmptyBoard = 보드에 칸이 없습니다
TooManyMoves = 수순이 게임당 한도인 { $limit }걸음을 넘습니다
TooManyProblems = 이 맵의 나머지 문제 { $count }건은 표시하지 않습니다
UnknownTile = 알 수 없는 타일 `{ $tile }`
    .mend = 여기서 쓸 수 있는 타일: { $known }
RowLength = 이 행의 타일은 { $found }개인데 크기 줄에는 { $expected }개로 적혀 있습니다
RowCount = 보드는 { $found }행인데 크기 줄에는 { $expected }행으로 적혀 있습니다
UnknownMove = 알 수 없는 이동 `{ $letter }`
    .mend = 이동은 L, R, U, D로 적으세요
BrokenRunLength = 짝이 없는 반복 횟수나 괄호가 있습니다
    .mend = 반복은 3R이나 2(UL)처럼 적으세요
SecondMoveLine = 수순 줄이 둘입니다
    .mend = 두 줄을 합치거나 하나를 지우세요
NoSizeLine = 격자 위에 행과 열의 수를 적은 줄이 있어야 합니다
    .mend = `7 8`처럼 정수 두 개를 적으세요
BrokenBoard = 맵의 일부로 보이지만 나머지와 끊어져 있습니다
    .mend = 각 행을 벽으로 시작하고 끝내며, 행 사이에 빈 줄이나 메모를 넣지 마세요
NumberedRows = 이 판의 각 줄 앞에 줄 번호가 있어 타일로 읽히게 됩니다
    .mend = 줄 맞춤은 그대로 두고 번호만 지우세요
Hexoban = 칸이 육각형인 헥소반(Hexoban) 판입니다. 네모 칸으로 된 판만 플레이할 수 있습니다
    .mend = 네모 칸 판이라면 타일 사이의 빈 열을 지우세요
UnexpectedLine = 이 줄은 위의 게임에 속하지 않습니다
    .mend = 줄을 지우거나 크기 줄을 확인하세요
FieldCount = 이 줄의 필드는 { $found }개인데 { $expected }개여야 합니다
    .mend = `{ $shape }` 형태로 적으세요
NotANumber = `{ $word }` 값은 정수가 아닙니다
OutOfRange = { $field ->
        [attack] 공격력은
        [defense] 방어력은
        [hp] 체력은
        [exp] 경험치는
        [gold] 골드는
        [ward] 보호막은
        [keys] 한 색의 열쇠 수는
        [strikes] 연타 횟수는
        [aura] 오라 피해는
        [trap] 함정 피해는
        [price] 가격은
        [rise] 가격 인상분은
       *[item] 아이템 수치는
    } { $min } 이상 { $max } 이하여야 하는데 { $value }입니다
OffTheBoard = 이 위치는 { $rows }행 { $cols }열 보드를 벗어납니다
    .mend = 위치는 행, 열 순서로 1부터 셉니다
NothingToDescribe = 이 위치에는 여기 설명한 것이 아니라 `{ $tile }` 타일이 있습니다
    .mend = 위치는 행, 열 순서로 1부터 셉니다
DescribedTwice = 같은 것을 두 번 설명했습니다
    .mend = 둘 중 하나를 지우세요
Undescribed = 이 `{ $tile }` 타일의 설명이 없습니다
    .mend = 행과 열을 적어 설명하세요
UnknownItem = 알 수 없는 아이템 종류 `{ $word }`
    .mend = W는 무기, A는 갑옷, O는 장신구입니다
UnknownAccessory = 알 수 없는 장신구 `{ $word }`
    .mend = 장신구는 HR, RE, CO, EX, DX, HU, CU입니다
Syntax = 올바른 { $format } 형식이 아닙니다: { $detail }
UnknownWord = 여기서 쓸 수 없는 단어 `{ $word }`
    .mend = { $known } 중 하나를 쓰세요
Misspelt = 여기서 쓸 수 없는 단어 `{ $word }`
    .mend = 혹시 `{ $meant }`인가요?
MissingField = `{ $field }` 필드가 없습니다
MisplacedField = `{ $field }` 필드는 여기에 올 수 없습니다
    .mend = 파일에는 `levels` 또는 맵 하나의 필드 중 한쪽만 적으세요
NewerVersion = 더 새로운 RPG Extreme에서 만든 형식 버전 { $found } 파일입니다. 지금 읽을 수 있는 버전은 { $known }입니다
    .mend = RPG Extreme을 업데이트하세요
ReservedKey = `{ $key }` 기호는 뜻이 정해져 있어 범례에 쓸 수 없습니다
    .mend = 영문자를 쓰세요
NotInLegend = `{ $key }` 기호가 범례에 없습니다
    .mend = 범례에 추가하거나 # . ^ @ + $ * ! 중 하나를 쓰세요
NoPlayer = 맵에 용사나 일꾼이 없습니다
    .mend = 한 명만 배치하세요
SecondPlayer = 용사나 일꾼이 또 있습니다
    .mend = 맵마다 한 명만 있어야 합니다
NoBoss = 던전에 보스가 없습니다
    .mend = 하나만 배치하세요
SecondBoss = 보스가 또 있습니다
    .mend = 던전마다 하나만 있어야 합니다
NoCrate = 맵에 짐이 없습니다
CratesAndGoals = 짐과 목표의 수가 다릅니다: 짐 { $crates }개, 목표 { $goals }개
    .mend = 짐마다 목표를 하나씩 두세요
WrongRuleSet = 다른 게임의 요소입니다
    .mend = 목표는 소코반에만 쓰고, 소코반에는 한 층의 벽, 짐, 일꾼만 둘 수 있습니다
BadName = 몬스터에는 한 줄짜리 이름이 필요합니다
TooManyFloors = 탑이 최대 { $limit }층을 넘습니다
TooManyCells = 모든 층을 합친 칸 수가 최대 { $limit }칸을 넘습니다
UnpairedStairs = 이 계단은 정확히 두 번 나와야 하는데 { $count }번 나옵니다
    .mend = 계단마다 고유한 글자를 양쪽 끝에 하나씩 놓으세요
    .editor = 반대쪽 끝을 아무 층에나 놓으세요
colour-name = { $colour ->
        [red] 빨간
        [green] 초록
        [blue] 파란
       *[yellow] 노란
    }
GateWithoutPlate = 이 { colour-name } 철창을 여는 { colour-name } 발판이 없습니다
    .mend = 같은 색 발판을 아무 층에나 놓으세요
tower-thing = { $what ->
        [crate] 짐
        [plate] 발판
        [gate] 철창
        [door] 문
        [key] 열쇠
        [potion] 물약
        [attack-gem] 보석
        [defense-gem] 보석
        [stairs] 계단
        [classic] 클래식 규칙
        [hero] 시작 능력치
        [trap] 피해량을 정한 함정
        [ward-gem] 보호막 보석
        [trait] 특성이 있는 몬스터
        [gold] 골드를 가진 몬스터
        [tint] 색조를 입힌 몬스터
        [floor-name] 이름이나 테마가 있는 층
        [seal] 봉인
        [shop] 상점
        [sign] 표지판
        [floor] 두 번째 층
       *[other] { $what }
    }
NeedsVersionTwo = { $what ->
        [legend] 공용 범례에는 형식 버전 2가 필요합니다
       *[other] 던전에 { tower-thing }을(를) 넣으려면 형식 버전 2가 필요합니다
    }
    .mend = `version: 2`라고 쓰세요
NeedsVersion = 맵에 { tower-thing }을(를) 넣으려면 형식 버전 { $version } 이상이 필요합니다
    .mend = 이렇게 쓰세요: `version: { $version }`
SealWithoutGuard = 이 봉인의 층에는 수호자가 없습니다
    .mend = 이 층의 몬스터에게 `Guard` 특성을 주세요
    .editor = 이 층의 몬스터에 수호자 특성을 주세요
TraitTwice = 이 몬스터에게 같은 특성이 두 번 있습니다
    .mend = 둘 중 하나를 지우세요
AccessoryInClassic = 클래식 규칙에는 장신구가 없습니다
    .mend = 다른 아이템을 쓰거나 `rules: Dungeon`이라고 쓰세요
MapAndFloors = 맵에는 `map`과 `floors` 중 하나만 쓸 수 있습니다
NotForTowers = 탑은 RON에만 담을 수 있는데, 이 맵에는 { tower-thing }이(가) 있습니다 ({ $floor }층 { $row }행 { $column }열)
StrictSize = 대회에서는 행과 열이 { $min } 이상 { $max } 이하여야 합니다
StrictMoves = 대회에서는 수순이 { $min }걸음 이상 { $max }걸음 이하여야 하는데 { $count }걸음입니다
StrictValue = 대회에서는 { $field ->
        [attack] 공격력이
        [defense] 방어력이
        [hp] 체력이
        [exp] 경험치가
       *[item] 아이템 수치가
    } 1 이상 { $max } 이하여야 하는데 { $value }입니다
StrictName = 대회에서는 이름이 겹치지 않는 영문 1~10자여야 하는데 `{ $name }` 이름은 그렇지 않습니다
StrictBorder = 대회에서는 보드가 벽으로 둘러싸여야 합니다
Unwinnable = 이길 수 없는 맵입니다: { $reason }
SeemsUnwinnable = 시간 안에 이길 방법을 찾지 못했습니다: { $reason }
    .mend = 이길 수 있다면 이기는 수순을 맵과 함께 저장하세요
SokobanOnly = 이 형식에는 소코반 맵만 담을 수 있습니다
    .mend = 던전은 RON이나 대회 텍스트로 저장하세요
MixedRules = 대회 텍스트에는 던전과 소코반 맵을 함께 담을 수 없습니다
    .mend = 맵을 하나만 고르거나 RON으로 저장하세요

WouldBeRefused = 이 형식으로 쓰면 { $number }번 맵을 다시 읽을 수 없습니다: { $reason }
WouldBeMisread = 이 형식으로 쓰면 { $number }번 맵이 다르게 읽힙니다
    .mend = RON으로 저장하세요

UnusedKey = `{ $key }` 기호가 범례에만 있고 맵에는 없습니다
    .mend = 지우거나 맵에 배치하세요
IgnoredText = 입력이 끝난 뒤에 나오는 텍스트라서 읽지 않습니다
NotMoves = 이 풀이에 이동이 아닌 글자가 있어 메모로만 남깁니다
    .mend = 이동은 L, R, U, D입니다
UnevenTabs = 보드 안의 탭을 다음 8의 배수 열까지의 공백으로 읽었습니다
    .mend = 공백을 쓰세요
OpenWall = 바깥벽에 틈이 있습니다: 일꾼이 가장자리까지 갈 수 있고, 가장자리는 벽처럼 막힙니다
BossUnreachable = 벽에 막혀 용사가 보스에게 갈 수 없습니다
StuckCrate = 이 짐은 처음부터 끼어 있어 목표에 갈 수 없습니다
DoorWithoutKey = 이 { colour-name } 문을 여는 열쇠가 어디에도 없습니다
TooManyPlates = 이 철창은 { colour-name } 발판 { $plates }개를 눌러야 하는데, 용사와 짐 { $crates }개로는 모자랍니다
FloorUnreachable = { $floor }층으로 가는 계단이 없습니다
GuardWithoutSeal = 이 수호자의 층에는 봉인이 없습니다
    .mend = 봉인을 놓거나 특성을 지우세요
ShopWithoutGold = 상점은 있는데 골드가 없습니다
    .mend = 용사나 몬스터에게 골드를 주세요
ExpInClassic = 클래식 규칙에서는 경험치가 쓰이지 않습니다
    .mend = `exp`를 지우세요
    .editor = 0으로 바꾸세요
ParWithoutWin = 기준은 { $par }인데 저장된 수순으로는 이기지 못합니다
    .mend = 이기는 수순을 저장하거나 기준을 지우세요
    .editor = 경로를 다시 저장하거나 맵 탭에서 지우세요
ParMismatch = 기준은 { $par }인데 저장된 수순의 기록은 { $objective ->
        [hp] 체력 { $actual }
       *[other] { $actual }
    }입니다
    .mend = 기준을 { $actual }에 맞추세요
    .editor = 경로를 다시 저장하세요
ParBeaten = 기준은 { $par }인데 { $objective ->
        [hp] 체력을 { $best } 남기고
       *[other] { $best } 만에
    } 이길 수 있습니다
NotSolved = 시간 안에 이길 방법을 찾지 못했습니다
    .mend = 이기는 수순을 맵과 함께 저장하세요
Dropped = 이 형식에는 { $what ->
        [title] 제목을
        [author] 제작자를
        [hint] 힌트를
        [notes] 메모를
        [theme] 테마를
        [moves] 수순을
        [par] 기준을
        [saves] 저장된 풀이를
        [look] 몬스터의 모습을
        [floor-name] 층의 이름과 테마를
       *[comments] 파일을 새로 쓸 때 기존 주석을
    } 담을 수 없습니다
Renamed = 대회 텍스트의 이름은 겹치지 않는 영문자 10자 이내여야 해서 바꿉니다: `{ $old }` → `{ $new }` (모두 { $count }개)
TextChanged = 이 형식은 { $what ->
        [title] 제목
        [author] 만든 이
        [hint] 힌트
        [saves] 저장된 게임의 이름이나 메모
       *[notes] 메모
    }의 모든 문자를 담을 수 없어 일부가 바뀝니다
VoidBecomesWall = 이 형식에는 허공 칸이 없어 벽으로 대신합니다
WallAdded = 이 형식은 각 행의 양 끝에 벽이 필요해서 보드 둘레에 벽을 추가했습니다
PictureOutside = 그림 `{ $path }`이(가) 맵 폴더 밖에 있습니다
    .mend = `imp.png`나 `art/imp.png` 같은 경로를 쓰세요
FaultyKept = { $number }번 맵은 읽을 수 없어 지금 형식으로만 보존할 수 있습니다
SameLevel = { $number }번 맵과 같은 맵입니다
PictureUnusable = 그림 `{ $path }`을(를) 쓸 수 없어 기본 그림을 씁니다: { $reason }
PictureTooLarge = 그림 `{ $path }`의 한 변이 { $limit }픽셀을 넘어 기본 그림을 씁니다
DoesNotFitLayout = 파일의 지금 배치로는 { $number }번 맵이 잘못 읽히게 됩니다
    .mend = 파일을 새로 배치하거나 변환하세요
BecomesUnicode = 파일의 인코딩으로 새 글을 담을 수 없어 UTF-8로 저장합니다

Unwritable = 파일을 쓸 수 없습니다: { $reason }
NotAFile = 파일이 아니어서 쓸 수 없습니다
ReadOnly = 읽기 전용 파일입니다
    .mend = 쓰기를 허용하거나 다른 이름을 고르세요
ChangedMeanwhile = 그사이 파일이 바뀌어 아무것도 쓰지 않았습니다
PictureNotCopied = 같은 이름의 다른 파일이 있어 그림 `{ $path }`을(를) 함께 옮길 수 없습니다
PartedFromLinks = 이 파일의 다른 이름(하드 링크) { $count }개에는 이전 내용이 남습니다
OwnerChanges = 원래 소유자에게 돌려줄 수 없어 파일의 소유자가 바뀝니다
PictureMissing = 그림 `{ $path }`을(를) 찾을 수 없어 zip 파일에서 빠집니다

## Links

BrokenLink = 링크가 잘렸거나 손상되었습니다
    .mend = 링크 전체를 다시 복사하세요
NewerLink = 더 새로운 RPG Extreme에서 만든 링크입니다
    .mend = RPG Extreme을 업데이트하세요
OtherAddress = 이 웹 주소에는 RPG Extreme 맵이 들어 있지 않으며, 웹에서는 아무것도 받아 오지 않습니다
    .mend = 파일을 내려받아 여세요. 맵 링크에는 `rpg1.play.`나 `rpg1.replay.`가 들어 있습니다
TooLargeForLink = 맵이 너무 커서 링크에 담을 수 없습니다
    .mend = 파일로 전달하세요
PicturesNotLinked = 링크에는 그림을 담을 수 없어 기본 그림이 대신 쓰입니다
LongLink = 링크가 { $count }자입니다. 메시지를 { $limit }자에서 자르는 채팅 앱도 있으니 파일로 보내는 편이 안전합니다

## Zip files

BrokenArchive = zip 파일을 읽을 수 없습니다: { $reason }
    .mend = 암호 없이 폴더를 다시 압축하세요
ArchiveTooLarge = zip 파일의 내용이 파일 { $files }개 또는 { $limit } MiB를 넘습니다
    .mend = 맵 파일과 그림만 압축하세요
PathLeavesArchive = 경로 `{ $path }`이(가) zip 파일 바깥을 가리킵니다
    .mend = 맵이 든 폴더를 다시 압축하세요
NoLevelInArchive = { $count ->
        [0] zip 파일이 비어 있습니다
       *[other] zip 파일에 맵 파일이 없습니다. 들어 있는 것: { $names }
    }
    .mend = .ron, .txt, .in, .xsb, .sok, .slc 파일을 하나 넣으세요
FaultyJoined = 이렇게 바꾸면 zip 파일의 맵 파일들이 하나로 합쳐지는데, { $number }번 맵은 읽을 수 없어 함께 옮길 수 없습니다
WordsNotJoined = 각 맵의 만든 이는 남지만, 각 파일에 따로 적힌 제목과 메모는 사라집니다
PackingLost = 맵이 일반 텍스트로 저장되어, 지금 파일에 든 링크와 그 둘레의 글 또는 압축된 파일은 모두 사라집니다
FileDropped = { $name } 파일이 마지막 맵과 함께 지워지고, 그 파일의 제목과 메모도 사라집니다
FilesJoined = 따로 나뉜 파일로는 이 변경을 담을 수 없어, zip 파일의 맵 파일 { $count }개가 { $name } 하나로 합쳐집니다

## Mistakes in RON

MissingMark = 여기에 { $what ->
        [comma] 쉼표가
       *[colon] 콜론이
    } 빠졌습니다
    .mend = `{ $mark }`을(를) 넣으세요
WrongMark = 여기에는 `{ $found }`을(를) 쓸 수 없습니다
    .mend = `{ $meant }`(으)로 쓰세요
StrayMark = 이 `{ $found }`은(는) 필요 없습니다
    .mend = 지우세요
Unclosed = 이 `{ $found }`이(가) 닫히지 않았습니다
    .mend = 끝나는 곳에 `{ $closing }`을(를) 넣으세요
Miswritten = { $what ->
        [text] 글은 큰따옴표로 감싸야 합니다
        [row] 맵의 각 줄은 큰따옴표로 감싸야 합니다
        [inner-quote] 글 속의 따옴표 앞에는 역슬래시가 필요합니다
        [backslash] 글 속의 역슬래시는 두 번 씁니다
        [word] 이 낱말에는 따옴표를 쓰지 않습니다
        [number] 숫자에는 따옴표를 쓰지 않습니다
        [whole] 0부터 1,000,000까지의 정수여야 합니다
        [letter] 범례의 키는 작은따옴표로 감싼 글자 하나입니다
        [item] 아이템은 상자에 넣어야 합니다
        [accessory] 장신구는 `Accessory( )`로 감싸야 합니다
        [amount] 수치가 필요합니다
        [colour] 색이 필요합니다
        [content] 무엇이 들었는지 적어야 합니다
        [fields] 값은 소괄호 안에 이름과 함께 적어야 합니다
        [bare] 여기에는 괄호를 쓰지 않습니다
        [list] 목록에는 대괄호가 필요합니다
        [table] 중괄호가 필요합니다
        [grouped] 숫자는 정수이며, 자릿수 사이에 아무것도 넣지 않습니다
        [keys] `keys`는 열쇠 하나마다 색을 한 번씩 적는 목록입니다
        [sells] 상점은 아이템 하나만 팔므로, 아이템마다 상점이 따로 필요합니다
        [unboxed] 상점은 `Box( )` 없이 아이템 자체를 팝니다
        [holds] 상자에는 아이템이 하나만 들어가므로, 아이템마다 상자가 따로 필요합니다
        [single] 괄호 없이 값 하나만 적습니다
        [position] 위치는 소괄호 안에 숫자로 적습니다
       *[comment] 주석은 빗금 두 개로 시작합니다
    }
    .mend = `{ $fix }`처럼 쓰세요

## Why a level is lost

place = { $row }행 { $column }열
place-in-tower = { $floor }층 { $row }행 { $column }열
blocker-unproven = 찾아낸 최선의 경로에서, { $reason }
blocker-fight = 전투에 체력 { $cost }이(가) 드는데, 용사는 많아야 { $hp }을(를) 가지고 도착합니다
blocker-close-fight = 가장 잘해도 용사는 체력 { $hp }(으)로 도착하고, 전투에는 { $cost }이(가) 듭니다
blocker-fight-later = 피해를 주려면 공격력 { $needed }이(가) 필요한데, 그만큼 갖춘 용사는 많아야 체력 { $hp }(으)로 도착하고 전투에는 { $cost }이(가) 듭니다
blocker-close-fight-later = 피해를 주려면 공격력 { $needed }이(가) 필요한데, 그만큼 갖춘 용사는 가장 잘해도 체력 { $hp }(으)로 도착하고 전투에는 { $cost }이(가) 듭니다
blocker-unhurt = 피해를 주려면 공격력 { $needed }이(가) 필요한데, 용사는 많아야 { $attack }입니다
blocker-hazard = 용사는 많아야 체력 { $hp }(으)로 도착해 이 걸음에서 쓰러집니다
blocker-doors = 가는 길에 { colour-name } 문이 { $doors }개인데, 얻을 수 있는 { colour-name } 열쇠는 { $keys }개입니다
blocker-door = 이 문에 쓸 { colour-name } 열쇠가 남지 않습니다
blocker-gate = { colour-name } 발판을 모두 누른 채 이 철창을 지날 수 없습니다
blocker-seal = 수호자를 모두 쓰러뜨릴 수 없어 이 봉인이 열리지 않습니다
blocker-crate = 이 짐을 길에서 밀어낼 수 없습니다
blocker-wall = 이 벽이 보스에게 가는 길을 막습니다
blocker-unreached = 용사가 그곳에 갈 길이 없습니다
blocker-unfinished = 이유를 찾는 탐색이 여기서 멈췄습니다. 용사는 더 갈 수도 있습니다
blocker-stuck-crate = 이 짐은 어느 목표에도 닿을 수 없습니다
blocker-deadlock = 처음부터 막힌 짐은 없지만, 어떤 순서로 밀어도 하나는 막힙니다
stat-name = { $stat ->
        [attack] 공격력
        [defense] 방어력
       *[hp] 체력
    }
mend-unproven = { $mend } (찾은 것 중 최소)
mend-monster = { $name }의 { stat-name } { $old } → { $value }이면 이길 수 있음
mend-hero = 용사의 시작 { stat-name } +{ $more }이면 이길 수 있음
mend-keys = 용사가 { colour-name } 열쇠를 { $more }개 더 가지고 시작하면 이길 수 있음
mend-clear = { $place }의 { $what ->
        [door] 문이
        [crate] 짐이
        [wall] 벽이
        [gate] 철창이
        [seal] 봉인이
        [trap] 함정이
       *[other] 물건이
    } 없으면 이길 수 있음
mend-move-crate = { $place }의 짐을 { $other }에 두면 이길 수 있음
mend-remove-crate = { $place }의 짐과 { $other }의 목표가 없으면 이길 수 있음
