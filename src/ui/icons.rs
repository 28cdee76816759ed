//! The pictures on buttons. Those that users may replace are textures; the rest are drawn here.

use crate::library::Texture;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    /// An SVG path on a grid of 24 by 24. What follows a `|` is filled too; see [`crate::picture::icon::ink`].
    Drawn(&'static str),
    Texture(Texture),
}

impl From<Texture> for Icon {
    fn from(texture: Texture) -> Self {
        Self::Texture(texture)
    }
}

impl Icon {
    pub const PLAY: Self = Self::Drawn("M7.5 4.5v15L19.5 12z");
    pub const PAUSE: Self = Self::Drawn("| M7.5 5.5h1.5v13H7.5z M15 5.5h1.5v13H15z");
    pub const STAR: Self = Self::Drawn("| M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z");
    pub const NO_STAR: Self = Self::Drawn("M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z");
    /// A filled pointing hand, to be painted under [`Self::HAND_OUTLINE`]. Its fingertip is 10 across and 3 down.
    pub const HAND_FILL: Self = Self::Drawn(
        "| M8.2 13.5V4.6a1.8 1.8 0 0 1 3.6 0V10l5.6 1.1q2.3.6 1.9 2.7l-.9 5.2q-.5 2-2.4 2h-5.4q-1.2 0-1.9-1L4.4 14q-.6-3 2.4-2z",
    );
    pub const HAND_OUTLINE: Self = Self::Drawn(
        "M8.2 13.5V4.6a1.8 1.8 0 0 1 3.6 0V10l5.6 1.1q2.3.6 1.9 2.7l-.9 5.2q-.5 2-2.4 2h-5.4q-1.2 0-1.9-1L4.4 14q-.6-3 2.4-2z",
    );
    pub const CAMERA: Self =
        Self::Drawn("M3.5 7.5h4L9 5h6l1.5 2.5h4V19h-17z M8.6 13a3.4 3.4 0 1 0 6.8 0 3.4 3.4 0 1 0-6.8 0z");
    pub const DOWNLOAD: Self = Self::Drawn("M5.5 3.5H14l4.5 4.5v12.5h-13z M12 9.5V17 M9 14l3 3 3-3");
    pub const LINK: Self = Self::Drawn(
        "M10.5 7.5 13 5a4.2 4.2 0 0 1 6 6l-2.5 2.5 M13.5 16.5 11 19a4.2 4.2 0 0 1-6-6l2.5-2.5 M9.5 14.5l5-5",
    );
    pub const GLOBE: Self =
        Self::Drawn("M3.5 12a8.5 8.5 0 1 0 17 0 8.5 8.5 0 1 0-17 0z M3.5 12h17 M12 3.5q-8 8.5 0 17 8-8.5 0-17z");
    pub const MORE: Self =
        Self::Drawn("| M5 11.4a.6.6 0 1 0 .01 0z M12 11.4a.6.6 0 1 0 .01 0z M19 11.4a.6.6 0 1 0 .01 0z");
    pub const SEARCH: Self = Self::Drawn("M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0z M15.3 15.3l5 5");
    pub const BACK: Self = Self::Drawn("M15 5l-7 7 7 7");
    pub const FORWARD: Self = Self::Drawn("M9 5l7 7-7 7");
    pub const BUILD: Self = Self::Drawn("M4.5 4.5h15v15h-15z M4.5 4.5l15 15 M19.5 4.5 12 12");
    pub const ENLARGE: Self = Self::Drawn("M14 5h5v5 M19 5l-5.5 5.5 M10 19H5v-5 M5 19l5.5-5.5");
    pub const EDIT: Self = Self::Drawn("M4 20l1-5L16 4l4 4L9 19z M13.5 6.5l4 4");
    pub const TURN_RIGHT: Self = Self::Drawn("M19 9a7.7 7.7 0 1 0 .2 5.5 M20 4v5.2h-5.2");
    pub const FLIP: Self = Self::Drawn("M9.5 5v14H2.5z | M14.5 5v14h7z");
    pub const MIRROR_LEFT: Self = Self::Drawn("M20 4v16 M16 12H4 M9 7l-5 5 5 5");
    pub const MIRROR_RIGHT: Self = Self::Drawn("M4 4v16 M8 12h12 M15 7l5 5-5 5");
    pub const MIRROR_UP: Self = Self::Drawn("M4 20h16 M12 16V4 M7 9l5-5 5 5");
    pub const MIRROR_DOWN: Self = Self::Drawn("M4 4h16 M12 8v12 M7 15l5 5 5-5");
    pub const DOCK: Self = Self::Drawn("M5 4h4.5v9a2.5 2.5 0 0 0 5 0V4H19v9a7 7 0 0 1-14 0z M5 8.5h4.5 M14.5 8.5H19");
    pub const FREE: Self = Self::Drawn(
        "M12 3v18 M3 12h18 M9.5 5.5 12 3l2.5 2.5 M9.5 18.5 12 21l2.5-2.5 M5.5 9.5 3 12l2.5 2.5 M18.5 9.5 21 12l-2.5 2.5",
    );
    pub const UNDO: Self = Self::Drawn("M8.5 5 4 9.5 8.5 14 M4 9.5h11a5 5 0 0 1 0 10h-4");
    pub const REDO: Self = Self::Drawn("M15.5 5 20 9.5 15.5 14 M20 9.5H9a5 5 0 0 0 0 10h4");
    pub const SHOW: Self =
        Self::Drawn("M2.5 12Q12-1 21.5 12 12 25 2.5 12z | M10.2 12a1.8 1.8 0 1 0 3.6 0 1.8 1.8 0 1 0-3.6 0z");
    pub const PLAYER: Self = Self::Drawn("M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0z M4.5 20.5c.5-7 14.5-7 15 0");
    pub const SETTINGS: Self = Self::Drawn(
        "M4 7.5h2.5 M12.5 7.5H20 M4 16.5h7.5 M17.5 16.5H20 M6.7 7.5a2.8 2.8 0 1 0 5.6 0 2.8 2.8 0 1 0-5.6 0z M11.7 16.5a2.8 2.8 0 1 0 5.6 0 2.8 2.8 0 1 0-5.6 0z",
    );
    pub const SCORES: Self =
        Self::Drawn("M7.5 4h9v6a4.5 4.5 0 0 1-9 0z M7.5 6H4q0 5 4 5.5 M16.5 6H20q0 5-4 5.5 M12 14.5V20 M8 20h8");
    pub const CHART: Self = Self::Drawn("M4 4v16h16 M8 15l4-5 3 2.5L20 6");
    pub const KEYS: Self = Self::Drawn("M8 8.5a4 4 0 1 1 5.7 3.6Q12 13 12 15 | M12 19.3a.2.2 0 1 0 .01 0z");
    pub const PREVIOUS: Self = Self::Drawn("M20 12H4.5 M10.5 6l-6 6 6 6");
    pub const NEXT: Self = Self::Drawn("M4 12h15.5 M13.5 6l6 6-6 6");
    pub const SURPRISE: Self = Self::Drawn("M10 6q1 7 7.5 7.5Q11 14 10 21q-1-7-7.5-7.5Q9 13 10 6z M18.5 3v5 M16 5.5h5");
    pub const NEW: Self = Self::Drawn("M12 5v14 M5 12h14");
    pub const OPEN: Self = Self::Drawn("M3.5 5.5H9L11.5 8h9v11h-17z");
    pub const SAVE: Self = Self::Drawn("M12 4v11 M7.5 10.5 12 15l4.5-4.5 M4 15v5h16v-5");
    pub const HAND_IN: Self = Self::Drawn("M21 3.5 3 11l7 3 3.5 6.5z M10 14 21 3.5");
    pub const IMPORT: Self = Self::Drawn("M3 12h11 M10 7.5l4.5 4.5-4.5 4.5 M12 4h8v16h-8");
    pub const SAVE_AS: Self = Self::Drawn("M8.5 8.5H20V20H8.5z M15.5 4H4v11.5");
    pub const PICTURE: Self =
        Self::Drawn("M3.5 5h17v14h-17z M3.5 16.5 9 11l5 5 2.5-2.5 4 4 | M15.5 9a.4.4 0 1 0 .01 0z");
    pub const DELETE: Self = Self::Drawn("M4.5 7h15 M9.5 7V4h5v3 M6.5 7l1 13h9l1-13");
    pub const CLOSE: Self = Self::Drawn("M6 6l12 12 M18 6 6 18");
    pub const TICK: Self = Self::Drawn("M5 12.5 10 17.5 19 7");
    pub const DOWN: Self = Self::Drawn("M7 10l5 5 5-5");
    pub const UP: Self = Self::Drawn("M7 14l5-5 5 5");
    pub const PRINT: Self = Self::Drawn("M7 8.5v-5h10v5 M7 17H3.5V8.5h17V17H17 M7 13.5h10v7H7z");
    pub const PACK: Self = Self::Drawn("M12 3l8.5 4.5v9L12 21l-8.5-4.5v-9z M3.5 7.5 12 12l8.5-4.5 M12 12v9");
    pub const SHELF: Self =
        Self::Drawn("M3 11h18 M3 20h18 M5.5 11 9 4.5l3.5 6.5 M15 11V6h4v5 M6 20v-5h4v5 M13 20l5-5.5V20");
    pub const CLASS: Self = Self::Drawn(
        "M6 8.5a3 3 0 1 0 6 0 3 3 0 1 0-6 0z M3 19.5c.4-6 11.6-6 12 0 M15.5 5.8a3 3 0 0 1 0 5.4 M17.5 15q3.3 1 3.5 4.5",
    );
    pub const KEY: Self = Self::Drawn("M3.5 16a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0z M11.3 12.7 20 4 M16.5 7.5l3 3");
    pub const CLOCK: Self = Self::Drawn("M3.5 12a8.5 8.5 0 1 0 17 0 8.5 8.5 0 1 0-17 0z M12 7.5V12l3 2");
    pub const SWITCH_OFF: Self =
        Self::Drawn("M7.5 6h9a6 6 0 0 1 0 12h-9a6 6 0 0 1 0-12z | M5.5 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0z");
    pub const SWITCH_ON: Self =
        Self::Drawn("M7.5 6h9a6 6 0 0 1 0 12h-9a6 6 0 0 1 0-12z | M14.5 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0z");
    pub const WARNING: Self = Self::Drawn("M12 3.5 21.5 20h-19z M12 10v4 M12 17v.01");
    pub const UNSURE: Self = Self::Drawn(
        "M3.5 12a8.5 8.5 0 1 0 17 0 8.5 8.5 0 1 0-17 0z M9.5 9.8a2.5 2.5 0 1 1 3.6 2.3q-1.1.5-1.1 1.5 M12 16.5v.01",
    );
    pub const NOTE: Self = Self::Drawn("M3.5 12a8.5 8.5 0 1 0 17 0 8.5 8.5 0 1 0-17 0z M12 11.5V16 M12 8v.01");
    pub const MOVE: Self = Self::Drawn("M6 3.5v15l4.2-3.8 2.8 6 2.6-1.2-2.8-6h5.7z");
    pub const PIECE: Self = Self::Drawn("M5 19 10 5l10 10z | M4 18h2v2H4z M9 4h2v2H9z M19 14h2v2h-2z");
    pub const CUT: Self = Self::Drawn("M4 4h11.5L4 15.5z M20 8.5V20H8.5z M21 3 3 21");
    pub const CELLS: Self = Self::Drawn("M4 4h8v8H4z M12 12h8v8h-8z | M4 12h8v8H4z");
    pub const OUTLINE: Self = Self::Drawn("M12 3.5 21 12h-3v8H6v-8H3z");
    pub const SKETCH: Self = Self::Drawn("M3.5 15.5C7 8 11 3 12.5 5.5S5.5 17 9 18s6.5-9 8.5-7-3 7 3 7.5");
    pub const BEND: Self = Self::Drawn("M5 19V5a14 14 0 0 1 14 14z");
    pub const PIN: Self = Self::Drawn("M12 14.5V21 | M9 4h6v6l2.5 4.5h-11L9 10z");
    pub const FEWER: Self = Self::Drawn("M5 12h14");
    pub const NO_GRID: Self = Self::Drawn("M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0z M6.5 17.5l11-11");
    pub const TRIANGLE: Self = Self::Drawn("M12 4l9 15.5H3z M7.5 11.8h9L12 19.5z");
    pub const SQUARES: Self = Self::Drawn("M4 4h16v16H4z M12 4v16 M4 12h16");
    pub const HEXAGON: Self = Self::Drawn("M7.5 4.2h9L21 12l-4.5 7.8h-9L3 12z");
    pub const SELECT_ALL: Self =
        Self::Drawn("M4 7V4h3 M17 4h3v3 M20 17v3h-3 M7 20H4v-3 M11 4h2 M11 20h2 M4 11v2 M20 11v2");
    pub const DUPLICATE: Self = Self::Drawn("M8.5 8.5H20V20H8.5z M15.5 4H4v11.5 M14.2 11.8v5 M11.8 14.2h5");
    pub const RULER: Self = Self::Drawn("M2.5 7.5h19v9h-19z M7.2 7.5v3 M12 7.5V12 M16.8 7.5v3");
    pub const PASTE: Self = Self::Drawn("M8.5 5H5v16h14V5h-3.5 M8.5 3h7v4h-7z");
    pub const MERGE: Self = Self::Drawn("M4 5v14 M20 5v14 M4 12h6 M7.5 9l3 3-3 3 M20 12h-6 M16.5 9l-3 3 3 3");

    /// The icon to paint in a mirrored layout, where arrows that mean back and onwards point the other way.
    pub fn mirrored(self) -> Self {
        let pairs = [
            [Self::BACK, Self::FORWARD],
            [Self::PREVIOUS, Self::NEXT],
            [Self::UNDO, Self::REDO],
            [Texture::LeftButton.into(), Texture::RightButton.into()],
        ];
        let icons = pairs.as_flattened();
        icons.iter().position(|&icon| icon == self).map_or(self, |index| icons[index ^ 1])
    }
}
