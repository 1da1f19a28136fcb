// The page's own sentences, which must be there when the game is not.

const SENTENCES = {
  "no-webgl": {
    en: "The game needs WebGL2, which this browser does not have or has switched off. Try a current browser with hardware acceleration on.",
    ko: "이 게임에는 WebGL2가 필요합니다. 하드웨어 가속을 켠 최신 브라우저에서 열어 주세요.",
  },
  "not-loaded": {
    en: "The game could not be loaded.",
    ko: "게임을 불러오지 못했습니다.",
  },
  stopped: {
    en: "The game has stopped. Reload it to go on from what was stored.",
    ko: "게임이 멈췄습니다. 새로 고치면 저장된 곳부터 이어집니다.",
  },
  "last-start-failed": {
    en: "The game did not start last time.",
    ko: "지난번에 게임이 시작되지 않았습니다.",
  },
  "slow-start": {
    en: "The game is taking long to start.",
    ko: "게임을 시작하는 데 시간이 오래 걸리고 있습니다.",
  },
  "new-release": {
    en: "Fetching a new release…",
    ko: "새 버전을 받는 중…",
  },
  "not-persistent": {
    en: "This browser may delete your progress if you stay away for a week. Install the game from the browser's menu, or keep an export.",
    ko: "일주일 동안 방문하지 않으면 브라우저가 진행 기록을 지울 수 있습니다. 브라우저 메뉴에서 게임을 설치하거나, 기록을 내보내 보관하세요.",
  },
  "copy-by-hand": {
    en: "The browser has not let the game copy this. Copy it from here.",
    ko: "브라우저가 자동 복사를 허용하지 않았습니다. 여기서 복사하세요.",
  },
  "pick-by-hand": {
    en: "The browser shows your files only after a tap or a click.",
    ko: "파일을 고르려면 아래 단추를 눌러야 합니다.",
  },
  "do-reload": { en: "Reload", ko: "새로 고침" },
  "do-export": { en: "Export progress", ko: "진행 기록 내보내기" },
  "do-reset": { en: "Start with the usual settings", ko: "기본 설정으로 시작" },
  "do-play-kept": { en: "Play the release that you have", ko: "받아 둔 버전으로 플레이" },
  "do-copy": { en: "Copy", ko: "복사" },
  "do-pick": { en: "Choose files…", ko: "파일 고르기…" },
  "do-close": { en: "Close", ko: "닫기" },
};

/** @typedef {keyof typeof SENTENCES} Sentence */

/** @returns {boolean} Whether Korean comes before English among the browser's languages. */
export function prefersKorean() {
  const languages = navigator.languages.map((tag) => tag.split("-")[0]);
  return languages.find((language) => language === "ko" || language === "en") === "ko";
}

/** @param {string} language `en` or `ko`. */
export function setLanguage(language) {
  document.documentElement.lang = language;
}

/**
 * @param {Sentence} id
 * @returns {string}
 */
export function say(id) {
  return SENTENCES[id][document.documentElement.lang === "ko" ? "ko" : "en"];
}
