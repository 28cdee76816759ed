//! The functions that the scripts in `web/` call, apart from the window's. Built with the `gui` feature, the crate is
//! the page's program, and with the `tools` feature it is the tools' program.

use wasm_bindgen::prelude::*;

use crate::app::browser;
use crate::effort::Effort;
use crate::fetched;
use crate::language::tr;
#[cfg(feature = "tools")]
use crate::{format::bitmap, library::shipped_tans, picture::app_icon};

#[wasm_bindgen]
extern "C" {
    /// Tells the page that this program has panicked. None of the program's functions may be called afterwards.
    #[wasm_bindgen(js_name = tangramCrashed)]
    fn crashed(cause: &str);
    #[wasm_bindgen(js_name = tangramProgress)]
    fn progress(share: f64);
}

#[wasm_bindgen(start)]
fn report_crashes() {
    std::panic::set_hook(Box::new(|panic| crashed(panic.payload_as_str().unwrap_or(tr!("crash-no-cause")))));
}

/// Runs the job of a serialised request in a worker, and returns the serialised reply. The reply counts only if
/// [`wanted_files`] then names none.
#[wasm_bindgen]
pub fn work(request: &[u8]) -> Result<Vec<u8>, String> {
    browser::answer_job_request(request, Effort::UNLIMITED.with_progress(&|share| progress(share)))
}

/// Returns the names of the site's files that the last job has lacked.
#[wasm_bindgen(js_name = wantedFiles)]
pub fn wanted_files() -> Vec<String> {
    fetched::take_wanted()
}

/// Gives a worker a file that [`wanted_files`] has named.
#[wasm_bindgen(js_name = receiveFile)]
pub fn receive_file(name: String, bytes: Vec<u8>) {
    fetched::receive(name, bytes);
}

/// Draws the site's icon as a PNG of `size` pixels a side, with a margin so that a device may crop it to any shape.
#[cfg(feature = "tools")]
#[wasm_bindgen]
pub fn icon(size: u32) -> Result<Vec<u8>, String> {
    let (mut picture, margin) =
        (image::RgbaImage::from_pixel(size, size, image::Rgba([0xf5, 0xf0, 0xe6, 0xff])), size / 5);
    image::imageops::overlay(&mut picture, &app_icon(&shipped_tans(), size - 2 * margin), margin.into(), margin.into());
    bitmap::write_png(&picture).map_err(|fault| fault.to_string())
}

/// Returns checksums of this program's results, which the site's tests compare with the desktop's.
#[wasm_bindgen]
pub fn fingerprint() -> String {
    browser::fingerprint()
}
