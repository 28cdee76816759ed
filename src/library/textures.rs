//! The textures of the window: its background, its board and its buttons.

use image::RgbaImage;

use super::shipped;
use crate::format::{FileError, bitmap};
use crate::storage::Home;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Texture {
    Background,
    GameBoard,
    EasyButton,
    MediumButton,
    HardButton,
    LeftButton,
    RightButton,
    ExitButton,
    SidebarExit,
    SidebarHint,
    SidebarReset,
    SidebarResetView,
    NullStudyImage,
}

impl Texture {
    /// Every texture, with the name of its file.
    pub const NAMED: [(Self, &'static str); 13] = [
        (Self::Background, "background.bmp"),
        (Self::GameBoard, "game-board.bmp"),
        (Self::EasyButton, "easy-button.bmp"),
        (Self::MediumButton, "medium-button.bmp"),
        (Self::HardButton, "hard-button.bmp"),
        (Self::LeftButton, "left-button.bmp"),
        (Self::RightButton, "right-button.bmp"),
        (Self::ExitButton, "exit-button.bmp"),
        (Self::SidebarExit, "sidebar-exit.bmp"),
        (Self::SidebarHint, "sidebar-hint.bmp"),
        (Self::SidebarReset, "sidebar-reset.bmp"),
        (Self::SidebarResetView, "sidebar-reset-view.bmp"),
        (Self::NullStudyImage, "null-study-image.bmp"),
    ];
}

/// Loads the user's texture called `name`, or else the shipped one. Also returns the error if the user's is unreadable.
pub fn load_texture(home: &Home, name: &str) -> (RgbaImage, Option<FileError>) {
    let user_files = home.join("textures").files("bmp", 0).unwrap_or_default();
    match user_files
        .iter()
        .find(|file| file.name().eq_ignore_ascii_case(name))
        .map(|file| file.read_as(bitmap::read))
        .transpose()
    {
        Ok(Some(picture)) => (picture, None),
        other => (bitmap::read(shipped::bytes(&shipped::TEXTURES, name)).unwrap_or_default(), other.err()),
    }
}
