//! The teacher's Now tab: every pupil's board at a glance.

use std::collections::HashMap;
use std::sync::Arc;

use egui::{Color32, ColorImage, Rect, Role, TextureHandle, TextureOptions, Ui, Vec2, vec2};

use super::pupil_tile::{PupilTile, grid, paint_picture};
use crate::app::class::{BoardSnapshot, Class, Seat};
use crate::language::tr;
use crate::picture::board_picture;
use crate::protocol::MemberId;
use crate::ui::kit::{FULL_UV, Kit};
use crate::ui::widgets::name_area;

/// The side of a board's picture, in pixels.
const BOARD_PIXELS: u32 = 200;
/// The most boards that are drawn anew in one frame. The others follow in the next frames.
const MAX_DRAWN_PER_FRAME: usize = 4;

#[derive(Default)]
pub struct LiveBoards {
    /// Whether only the boards are shown, for a projector, in an order that says nothing of who is stuck.
    pub hides_names: bool,
    pictures: HashMap<MemberId, (Arc<BoardSnapshot>, TextureHandle)>,
}

impl LiveBoards {
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, class: &Class) {
        let mut seats: Vec<&Seat> = class.seats.iter().collect();
        if self.hides_names {
            seats.retain(|seat| seat.pupil.is_here && seat.board.is_some());
            seats.sort_by_key(|seat| seat.pupil.id.0.reverse_bits());
        }
        let mut budget = MAX_DRAWN_PER_FRAME;
        let min_size = if kit.is_narrow || seats.len() > 18 { vec2(128.0, 124.0) } else { vec2(168.0, 156.0) };
        for (index, rect) in grid(ui, seats.len(), min_size) {
            let Seat { pupil, solved, total, stuck_seconds, ways, board } = seats[index];
            let detail = match stuck_seconds {
                Some(seconds) => tr!("teacher-stuck", minutes = (seconds / 60.0).ceil()),
                None if !pupil.is_here => tr!("teacher-not-here").to_owned(),
                None if let Some((found, asked)) = ways => tr!("class-ways", found = found, count = asked),
                None if *total == 0 => tr!("teacher-here").to_owned(),
                None => tr!("teacher-solved-of", count = solved, total = total),
            };
            let named = PupilTile { name: &pupil.name, detail: &detail, rim: stuck_seconds.map(|_| kit.palette.bad) };
            let tile = if self.hides_names { PupilTile { name: "", detail: "", rim: None } } else { named };
            let (room, opacity) = (tile.paint(ui, kit, rect), if pupil.is_here { 1.0 } else { 0.3 });
            name_area(
                ui,
                rect,
                pupil.id,
                Role::Image,
                &if self.hides_names { tr!("teacher-board").to_owned() } else { tile.label() },
            );
            let Some(board) = board else {
                paint_picture(ui, kit, room.shrink(room.height() / 6.0), pupil.picture, opacity);
                continue;
            };
            if let Some(texture) = self.picture(ui, pupil.id, board, &mut budget) {
                let square = Rect::from_center_size(room.center(), Vec2::splat(room.size().min_elem()));
                ui.painter().image(texture, square, FULL_UV, Color32::WHITE.gamma_multiply(opacity));
            }
        }
    }

    /// Returns the picture of `board`. Drawing it anew takes one from `budget`; once that is zero, the pupil's earlier
    /// picture is returned, if any.
    fn picture(
        &mut self,
        ui: &Ui,
        pupil: MemberId,
        board: &Arc<BoardSnapshot>,
        budget: &mut usize,
    ) -> Option<egui::TextureId> {
        if self.pictures.get(&pupil).is_none_or(|(drawn, _)| !Arc::ptr_eq(drawn, board)) {
            if let Some(left) = budget.checked_sub(1) {
                let pixels = board_picture(&board.placed, &board.figure, board.axis, BOARD_PIXELS);
                let image = ColorImage::from_rgba_premultiplied([BOARD_PIXELS as usize; 2], &pixels);
                self.pictures
                    .insert(pupil, (Arc::clone(board), ui.ctx().load_texture("board", image, TextureOptions::LINEAR)));
                *budget = left;
            } else {
                ui.ctx().request_repaint();
            }
        }
        self.pictures.get(&pupil).map(|(_, texture)| texture.id())
    }
}
