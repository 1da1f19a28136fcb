//! The functions of `web/src/host.js`, which says what each does.

use js_sys::Error;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = wakeWith)]
    pub fn wake_with(wake: JsValue);
    #[wasm_bindgen(js_name = wakeIn)]
    pub fn wake_in(milliseconds: Option<f64>);
    #[wasm_bindgen(js_name = showText)]
    pub fn show_text(text: &str);
    #[wasm_bindgen(js_name = startLink)]
    pub fn start_link() -> Option<String>;
    #[wasm_bindgen(js_name = pageAddress)]
    pub fn page_address() -> String;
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
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(path: &str, bytes: &[u8]);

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
    #[wasm_bindgen(js_name = startTask)]
    pub fn start_task(kind: &str, task: &str, hear: JsValue) -> u32;
    #[wasm_bindgen(js_name = cancelTask)]
    pub fn cancel_task(id: u32);
    #[wasm_bindgen(js_name = serveTasks)]
    pub fn serve_tasks(run: JsValue);
    #[wasm_bindgen(js_name = reportRoute)]
    pub fn report_route(route: &str);
}
