//! The functions of `web/src/host.js`, which says what each does.

use js_sys::Error;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = wakeWith)]
    pub fn wake_with(wake: JsValue);
    #[wasm_bindgen(js_name = wakeIn)]
    pub fn wake_in(milliseconds: Option<f64>);
    #[wasm_bindgen(js_name = showStopped)]
    pub fn show_stopped(cause: &str);
    #[wasm_bindgen(js_name = mirrorText)]
    pub fn mirror_text(text: &str);
    #[wasm_bindgen(js_name = mirrorButtons)]
    pub fn mirror_buttons(ids: Vec<String>, labels: Vec<String>);

    #[wasm_bindgen(js_name = takeLink)]
    pub fn take_link() -> Option<String>;
    #[wasm_bindgen(js_name = pageAddress)]
    pub fn page_address() -> String;
    #[wasm_bindgen(js_name = setHistoryDepth)]
    pub fn set_history_depth(depth: usize);
    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str, done: &str);
    #[wasm_bindgen(js_name = hasShareSheet)]
    pub fn has_share_sheet() -> bool;
    #[wasm_bindgen(js_name = shareLink)]
    pub fn share_link(link: &str, title: &str);

    #[wasm_bindgen(js_name = browserKeys)]
    pub fn browser_keys() -> Vec<String>;
    #[wasm_bindgen(js_name = isFullScreen)]
    pub fn is_page_full_screen() -> Option<bool>;
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_page_full_screen(is_on: bool);
    #[wasm_bindgen(js_name = prefersKorean)]
    pub fn browser_prefers_korean() -> bool;
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_page_language(tag: &str);
    #[wasm_bindgen(js_name = hasTouchScreen)]
    pub fn has_touch_screen() -> bool;
    #[wasm_bindgen(js_name = askForText)]
    pub fn ask_for_text(label: &str, text: &str) -> Option<String>;
    #[wasm_bindgen(js_name = loadKorean)]
    pub fn load_korean();

    pub type Item;
    #[wasm_bindgen(js_name = takeNews)]
    pub fn take_news() -> Option<Item>;
    #[wasm_bindgen(method, getter)]
    pub fn kind(this: &Item) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &Item) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn text(this: &Item) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &Item) -> Vec<u8>;

    #[wasm_bindgen(js_name = pickFiles)]
    pub fn pick_files();
    #[wasm_bindgen(js_name = keepFile)]
    pub fn keep_file(path: &str, bytes: Option<Vec<u8>>);
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = protectStorage)]
    pub fn protect_storage();

    #[wasm_bindgen(js_name = storedNames, catch)]
    pub fn stored_names() -> Result<Vec<String>, Error>;
    #[wasm_bindgen(js_name = readStored, catch)]
    pub fn read_stored(name: &str) -> Result<Option<String>, Error>;
    #[wasm_bindgen(js_name = writeStored, catch)]
    pub fn write_stored(name: &str, text: Option<&str>) -> Result<(), Error>;
    pub fn hold(name: &str) -> bool;
    #[wasm_bindgen(js_name = letGo)]
    pub fn let_go(name: &str);

    #[wasm_bindgen(js_name = isWorker)]
    pub fn is_worker() -> bool;
    #[wasm_bindgen(js_name = startTask, catch)]
    pub fn start_task(kind: &str, task: &str, hear: JsValue) -> Result<u32, Error>;
    #[wasm_bindgen(js_name = cancelTask)]
    pub fn cancel_task(id: u32);
    #[wasm_bindgen(js_name = serveTasks)]
    pub fn serve_tasks(run: JsValue);
    #[wasm_bindgen(js_name = reportRoute)]
    pub fn report_route(route: &str);
}
