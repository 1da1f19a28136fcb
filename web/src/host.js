// All that the game calls. `src/app/platform/system/browser/host.rs` is the other side.
// Workers load this too, so no module may touch the document while it loads.

export { pageAddress, setHistoryDepth, takeLink } from "./address.js";
export { copyText, hasShareSheet, shareLink } from "./clipboard.js";
export { showStopped } from "./cover.js";
export { download } from "./elements.js";
export { keepFile } from "./files.js";
export { loadKorean } from "./fonts.js";
export { browserKeys } from "./input.js";
export { mirrorButtons, mirrorText } from "./mirror.js";
export { takeNews, wakeIn, wakeWith } from "./news.js";
export { askForText, hasTouchScreen, isFullScreen, setFullScreen } from "./page.js";
export { protectStorage } from "./persistence.js";
export { pickFiles } from "./picking.js";
export { hold, letGo, readStored, storedNames, writeStored } from "./storage.js";
export { cancelTask, isWorker, reportRoute, serveTasks, startTask } from "./tasks.js";
export { prefersKorean, setLanguage } from "./words.js";
