//! What the scripts in `web/` call, other than the window. Built with that, this is the page's program; without it, the
//! workers'.

use wasm_bindgen::prelude::*;

use crate::app::browser;
use crate::effort::Effort;
use crate::format::bitmap;
use crate::library::shipped_tans;
use crate::picture::app_icon;

#[wasm_bindgen]
extern "C" {
    /// After it, nothing here may be called again.
    #[wasm_bindgen(js_name = tangramCrashed)]
    fn crashed(cause: &str);
    #[wasm_bindgen(js_name = tangramProgress)]
    fn progress(share: f64);
}

#[wasm_bindgen(start)]
fn report_crashes() {
    std::panic::set_hook(Box::new(|panic| crashed(panic.payload_as_str().unwrap_or("no cause is known"))));
}

/// Does an errand.
#[cfg(not(feature = "gui"))]
#[wasm_bindgen]
pub fn work(request: &[u8]) -> Result<Vec<u8>, String> {
    browser::answer_job_request(request, Effort::UNLIMITED.with_progress(&|share| progress(share)))
}

/// The site's icon as a PNG, with room for any shape that a device may cut it to.
#[cfg(not(feature = "gui"))]
#[wasm_bindgen]
pub fn icon(size: u32) -> Result<Vec<u8>, String> {
    let (mut picture, margin) =
        (image::RgbaImage::from_pixel(size, size, image::Rgba([0xf5, 0xf0, 0xe6, 0xff])), size / 5);
    image::imageops::overlay(&mut picture, &app_icon(&shipped_tans(), size - 2 * margin), margin.into(), margin.into());
    bitmap::write_png(&picture).map_err(|fault| fault.to_string())
}

/// Lets the site's tests hold these very programs to the desktop's results.
#[wasm_bindgen]
pub fn fingerprint() -> String {
    browser::fingerprint()
}
