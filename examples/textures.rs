//! Draws the pictures in `textures/`: `cargo run --no-default-features --example textures`.
//!
//! All are grey, so that the game can tint them to suit its theme.

#[path = "../src/picture/icon.rs"]
mod icon;

use std::f64::consts::TAU;
use std::path::Path;

use image::{GrayImage, ImageResult, Luma};
use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;

const TILE_PIXELS: u32 = 128;

/// The icons to draw, each as its file's stem, its side in pixels, the pen's width, and its path data for
/// [`icon::ink`].
const DRAWINGS: [(&str, u32, f32, &str); 11] = [
    ("easy-button", 128, 1.7, "M10.5 20V11h3v9z M17.5 20V4h3v16z | M3.5 20v-4h3v4z"),
    ("medium-button", 128, 1.7, "M17.5 20V4h3v16z | M3.5 20v-4h3v4z M10.5 20V11h3v9z"),
    ("hard-button", 128, 1.7, "| M3.5 20v-4h3v4z M10.5 20V11h3v9z M17.5 20V4h3v16z"),
    ("left-button", 128, 2.4, "M15 4.5 7.5 12l7.5 7.5"),
    ("right-button", 128, 2.4, "M9 4.5 16.5 12 9 19.5"),
    ("exit-button", 128, 1.9, "M12 3v8.5 M7 6.2a8 8 0 1 0 10 0"),
    ("sidebar-exit", 64, 1.9, "M4 4h6.2v6.2H4z M13.8 4H20v6.2h-6.2z M4 13.8h6.2V20H4z M13.8 13.8H20V20h-6.2z"),
    ("sidebar-hint", 64, 1.9, "M9.2 17c0-3-3.2-3.5-3.2-8a6 6 0 0 1 12 0c0 4.5-3.2 5-3.2 8z M10 21h4"),
    ("sidebar-reset", 64, 1.9, "M4 5v14 M13 6v12l-7-6z M20.5 6v12l-7-6z"),
    ("sidebar-reset-view", 64, 1.9, "M4 9V4h5 M15 4h5v5 M20 15v5h-5 M9 20H4v-5 | M12 10.5l1.5 1.5-1.5 1.5-1.5-1.5z"),
    ("null-study-image", 256, 0.35, "M3 3h18v18H3z M3 21 21 3 M3 3l13.5 13.5 M12 21l9-9 M7.5 16.5 12 21 M16.5 7.5v9"),
];

fn main() -> ImageResult<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("textures");
    for (name, size, width, drawing) in DRAWINGS {
        let ink = icon::ink(drawing, width, size);
        let picture = GrayImage::from_fn(size, size, |x, y| Luma([255 - ink[(y * size + x) as usize]]));
        picture.save(folder.join(name).with_extension("bmp"))?;
    }
    cloth(1, 0.0, 3.0).save(folder.join("background.bmp"))?;
    cloth(2, 3.2, 3.5).save(folder.join("game-board.bmp"))
}

/// One thread of the cloth, whose darkness rises and falls as a sine wave along it.
#[derive(Clone, Copy)]
struct Thread {
    strength: f64,
    phase: f64,
}

/// Draws a nearly white cloth that tiles without a seam. The two contrasts, in grey levels, say how much its threads
/// and its random speckle darken it.
fn cloth(seed: u64, weave_contrast: f64, speckle_contrast: f64) -> GrayImage {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let mut thread = || Thread { strength: random.random_range(0.0..=1.0), phase: random.random_range(0.0..TAU) };
    let (warp, weft): (Vec<_>, Vec<_>) = (0..TILE_PIXELS).map(|_| (thread(), thread())).unzip();
    let shade = |Thread { strength, phase }: Thread, along: u32| {
        strength * (0.5 + 0.5 * (phase + 3.0 * TAU * f64::from(along) / f64::from(TILE_PIXELS)).sin())
    };
    GrayImage::from_fn(TILE_PIXELS, TILE_PIXELS, |x, y| {
        let weave = shade(warp[x as usize], y) + shade(weft[y as usize], x);
        Luma([(255.0 - weave_contrast * weave - speckle_contrast * random.random_range(0.0..1.0)) as u8])
    })
}
