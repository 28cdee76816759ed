//! What the window asks the page to do, and the test that keeps the scripts' types of all messages in step with Rust's.

use serde::Serialize;

use super::mirror::MirrorElement;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), expect(dead_code, reason = "only a browser's window gives these"))]
pub enum WindowCommand {
    /// Play a sound, with `rate` samples a second.
    Play {
        samples: Vec<f32>,
        rate: u32,
    },
    /// Ask the user for files, for a folder, or for a photo from the camera.
    Pick {
        is_photo: bool,
        is_folder: bool,
    },
    Copy {
        text: String,
    },
    Paste,
    FullScreen {
        is_on: bool,
    },
    /// Lay these elements over the canvas, for screen readers.
    Mirror {
        elements: Vec<MirrorElement>,
    },
    /// Give the page the window's colours.
    Theme {
        colour: String,
        ink: String,
    },
}

#[cfg(test)]
mod tests {
    use ts_rs::{Config, TS};

    use super::WindowCommand;
    use crate::app::browser::{AppCommand, BundleSetup, Learner, NamedFile, PageEvent, Report, Setup};
    use crate::app::jobs::Program;
    use crate::app::network::Request;
    use crate::storage::memory::Edit;
    use crate::ui::mirror::{ElementUse, MirrorElement, RealInput};

    const HEADER: &str = "\
// The messages between the page and the app. A Rust test writes this file from the app's own types:
// UPDATE_TYPES=1 cargo test page_messages

export type Bytes = Uint8Array<ArrayBuffer>;
";

    #[test]
    fn the_scripts_have_the_types_of_the_messages() {
        let declarations = [
            Edit::decl,
            NamedFile::decl,
            Request::decl,
            RealInput::decl,
            MirrorElement::decl,
            ElementUse::decl,
            Program::decl,
            Learner::decl,
            Report::decl,
            BundleSetup::decl,
            Setup::decl,
            PageEvent::decl,
            AppCommand::decl,
            WindowCommand::decl,
        ];
        let types = declarations.map(|declare| format!("\nexport {}\n", declare(&Config::new()))).concat();
        // `None` reaches the page as `undefined`.
        let expected = HEADER.to_owned() + &types.replace(" | null", " | undefined").replace(" \n", "\n");
        let file = concat!(env!("CARGO_MANIFEST_DIR"), "/web/site/messages.d.ts");
        if std::env::var_os("UPDATE_TYPES").is_some() {
            std::fs::write(file, &expected).unwrap();
        }
        assert_eq!(std::fs::read_to_string(file).unwrap().replace("\r\n", "\n"), expected);
    }
}
