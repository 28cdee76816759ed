//! What is on the board in Play: the figure, the pieces, hints and the glow of a win.

use std::sync::Arc;

use egui::{Align2, Color32, Rect, Stroke, Ui, Vec2};

use super::measures;
use crate::app::board::{Stance, View};
use crate::app::play::{Outcome, Round};
use crate::app::studio::Studio;
use crate::game::Stage;
use crate::geometry::{Point, Pose};
use crate::library::Texture;
use crate::model::{Puzzle, Transform, bounds, centroid};
use crate::ui::board::{paint_at_rest, paint_axis, paint_empty_board, paint_pieces, paint_ring};
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::paint::{Easel, confetti, viewport};
use crate::ui::theme::bold;
use crate::ui::thumbnails::{Subject, ThumbnailKind};

const GOLD: Color32 = Color32::from_rgb(0xff, 0xc8, 0x3c);
/// How long a piece shines after it lands in a right place.
const FLASH_SECONDS: f64 = 0.5;
/// How long the pieces of a won figure take to spread apart and close up again.
const CLOSING_SECONDS: f64 = 0.6;

pub fn paint(ui: &Ui, rect: Rect, kit: &Kit, studio: &Studio) {
    let (Some(round), now) = (studio.tabs.round(), studio.now().seconds) else { return };
    if let Some(preview) = studio.tabs.play.preview() {
        let easel = paint_empty_board(
            ui,
            rect,
            kit,
            View::fitting(preview.stage.home().union(bounds(&preview.pieces)), viewport(rect)),
        );
        if let Some(axis) = preview.stage.axis {
            paint_axis(&easel, axis);
        }
        if preview.stage.has_silhouette() {
            paint_figure(
                &easel,
                &preview.stage,
                Pose::default(),
                preview.is_blurred.then_some(&preview.pick.puzzle),
                false,
            );
        }
        return paint_at_rest(&easel, &preview.pieces);
    }
    let easel = paint_empty_board(ui, rect, kit, round.board.camera.view(now));
    if studio.tabs.play.is_hidden() {
        return;
    }
    match round.stage.mode {
        _ if round.stage.has_slots || round.pick.is_free() => {}
        _ if round.stage.has_silhouette() => {
            paint_figure(&easel, &round.stage, Pose::default(), None, round.shows_lines(studio.settings()));
        }
        Transform::NotTransformed if !round.pick.puzzle.has_given() => paint_corners(&easel, &round.stage),
        _ => {}
    }
    if round.stage.has_slots {
        for (index, slot) in round.stage.solution.iter().enumerate() {
            let colour = kit.colour_of(slot, index);
            easel.shape(
                slot,
                slot.pose.into(),
                colour.lerp_to_gamma(kit.palette.board, 0.68),
                Stroke::new(2.0, colour),
            );
        }
    }
    measures::paint_grid(&easel, round);
    if let (Outcome::Won(time), None, true) = (round.outcome(), round.board.selected(), round.measured().is_empty()) {
        return paint_win(&easel, round, time.filter(|_| !kit.reduces_motion), now);
    }
    let advice = round.advice().unwrap_or_default();
    let ghost = advice.next.zip(advice.ghost).map(|(index, pose)| {
        let piece = &round.pieces()[index];
        (piece, Stance::from(pose), kit.colour_of(piece, index))
    });
    if let Some((piece, stance, colour)) = ghost {
        easel.shape(piece, stance, colour.lerp_to_gamma(Color32::WHITE, 0.45).gamma_multiply(0.75), Stroke::NONE);
    }
    paint_pieces(&easel, &round.board, round.pieces(), now);
    if let Some(axis) = round.stage.axis {
        paint_axis(&easel, axis);
    }
    // The hint's outline is painted over the pieces, since one of them often lies on that place.
    if let Some((piece, stance, colour)) = ghost {
        easel.shape(piece, stance, Color32::TRANSPARENT, Stroke::new(2.5, Color32::WHITE));
        easel.dashed(piece, stance, Stroke::new(2.5, colour));
    }
    paint_letters(&easel, round, round.board.stances(now));
    for (index, stance) in round.board.stances(now) {
        let age = round
            .fitted()
            .filter(|&(fitted, _)| fitted == index && !kit.reduces_motion)
            .map_or(1.0, |(_, time)| (now - time) / FLASH_SECONDS);
        if age < 1.0 {
            let glow = Color32::WHITE.gamma_multiply(1.0 - age as f32);
            easel.shape(&round.pieces()[index], stance, glow.gamma_multiply(0.5), Stroke::new(4.0, glow));
            ui.ctx().request_repaint();
        }
    }
    for (index, stance) in round.board.stances(now).filter(|_| round.board.held().is_none()) {
        let (colour, icon) = match () {
            () if advice.blamed.contains(&index) => (kit.palette.bad, Icon::CLOSE),
            () if advice.next == Some(index) => (kit.palette.accent, Texture::SidebarHint.into()),
            () => continue,
        };
        easel.shape(&round.pieces()[index], stance, Color32::TRANSPARENT, Stroke::new(4.0, colour));
        if advice.cue.is_none() {
            paint_badge(&easel, stance.pose.position, icon, colour);
        }
    }
    paint_ring(&easel, &round.board, round.pieces(), now);
    measures::paint_marks(&easel, round, now);
    if let Some(cue) = advice.cue.filter(|_| round.board.is_idle()) {
        super::hand::paint(&easel, round, cue, now);
    }
    if let (Outcome::Nearly(fault), true) = (round.outcome(), round.board.is_idle() && !round.stage.has_slots) {
        easel.painter.circle_stroke(easel.at(fault.place), 16.0, Stroke::new(5.0, kit.palette.card));
        easel.painter.circle_stroke(easel.at(fault.place), 17.0, Stroke::new(3.0, kit.palette.bad));
    }
}

/// Paints the stage's silhouette at `pose`, with the seams between its pieces if `has_lines`. If `blurred` is given, a
/// blurred picture of that puzzle is painted instead.
pub fn paint_figure(easel: &Easel<'_>, stage: &Stage, pose: Pose, blurred: Option<&Arc<Puzzle>>, has_lines: bool) {
    let palette = &easel.kit.palette;
    if let Some(puzzle) = blurred {
        let mut tiles = easel.kit.thumbnails.borrow_mut();
        if let Some((texture, tint)) =
            tiles.get(easel.painter.ctx(), Subject::of(puzzle), ThumbnailKind::Blurred, palette.figure)
        {
            easel.picture(texture, stage.outline.bounds(), ThumbnailKind::MARGIN, pose, tint);
        }
        return;
    }
    easel.figure(&stage.drawn, &stage.triangles, pose, Stroke::new(1.2, palette.text));
    let grid = Stroke::new(1.0, palette.figure.lerp_to_gamma(palette.board, 0.3));
    easel.outlines(&stage.cells, pose.into(), grid);
    for piece in stage.solution.iter().filter(|_| has_lines) {
        easel.shape(piece, piece.pose.then(pose).into(), Color32::TRANSPARENT, Stroke::new(1.5, palette.board));
    }
}

/// Paints corner marks around the place where the figure must be built, when its silhouette is not on the board.
fn paint_corners(easel: &Easel<'_>, stage: &Stage) {
    let corners = stage.outline.bounds().corners();
    for (index, &corner) in corners.iter().enumerate() {
        let towards = |step: usize| easel.at(corner.lerp(corners[(index + step) % 4], 0.12));
        easel.painter.line(vec![towards(1), easel.at(corner), towards(3)], Stroke::new(2.0, easel.kit.palette.faint));
    }
}

fn paint_badge(easel: &Easel<'_>, place: Point, icon: Icon, colour: Color32) {
    easel.painter.circle(easel.at(place), 14.0, easel.kit.palette.card, Stroke::new(2.0, colour));
    easel.kit.paint_icon(&easel.painter, icon, easel.at(place), 17.0, colour);
}

/// Paints the cells and the letter on each piece, if the pieces are pentominoes.
fn paint_letters(easel: &Easel<'_>, round: &Round, stances: impl Iterator<Item = (usize, Stance)>) {
    for (pentomino, stance) in
        stances.filter_map(|(index, stance)| round.stage.pentominoes.get(round.original_of(index)).zip(Some(stance)))
    {
        easel.outlines(&pentomino.cells, stance, Stroke::new(1.0, Color32::from_black_alpha(22)));
        let (cell, size) = (
            &pentomino.cells[usize::from(easel.kit.has_marks)],
            0.55 * pentomino.cells[0].area().sqrt() * easel.view.scale,
        );
        let place = easel.at(stance.motion()(cell.centroid()));
        easel.painter.text(
            place,
            Align2::CENTER_CENTER,
            pentomino.letter,
            bold(size.clamp(8.0, 30.0).round() as f32),
            Color32::from_black_alpha(150),
        );
    }
}

/// Paints a won figure: its pieces spread and close up, and then confetti flies. There is no animation if `won_at` is
/// `None`.
fn paint_win(easel: &Easel<'_>, round: &Round, won_at: Option<f64>, now: f64) {
    let (age, centre) = (won_at.map_or(f64::MAX, |won_at| now - won_at), centroid(&round.figure_pieces()));
    let used = round.in_use(round.pieces());
    let (figure, left): (Vec<_>, Vec<_>) = round.board.stances(now).partition(|(index, _)| used.contains(index));
    for (index, stance) in left {
        let piece = &round.pieces()[index];
        easel.shape(piece, stance, easel.kit.colour_of(piece, index).gamma_multiply(0.25), Stroke::NONE);
    }
    let spread = 0.1 * (std::f64::consts::PI * (age / CLOSING_SECONDS).min(1.0)).sin();
    let apart = |(index, stance): (usize, Stance)| {
        (index, Stance { pose: stance.pose.moved((stance.pose.position - centre) * spread), ..stance })
    };
    for (index, stance) in figure.iter().copied().map(apart) {
        easel.halo(&round.pieces()[index], stance, Vec2::ZERO, 11.0, GOLD.gamma_multiply(0.7));
    }
    for (index, stance) in figure.iter().copied().map(apart) {
        easel.piece(&round.pieces()[index], index, stance);
    }
    paint_letters(easel, round, figure.iter().copied().map(apart));
    if age < CLOSING_SECONDS || confetti(&easel.painter, easel.at(centre), (age - CLOSING_SECONDS).min(99.0) as f32) {
        easel.painter.ctx().request_repaint();
    }
}
