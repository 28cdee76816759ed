//! The shipped files are embedded, so a change to any of them must rebuild the crate.

fn main() {
    for folder in ["data", "puzzles", "textures"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
