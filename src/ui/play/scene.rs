//! What is on the board in Play: the figure, the pieces, hints and the glow of a win.

use std::sync::Arc;

use egui::{Color32, Rect, Stroke, Ui, Vec2};

use crate::app::board::View;
use crate::app::play::{Outcome, Round};
use crate::app::studio::Studio;
use crate::game::Stage;
use crate::geometry::{Point, Pose};
use crate::library::Texture;
use crate::model::{Level, Puzzle, Transform, bounds, centroid};
use crate::ui::board::{paint_at_rest, paint_cloth, paint_pieces};
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::paint::{Easel, confetti, viewport};
use crate::ui::tiles::Picture;

const GOLD: Color32 = Color32::from_rgb(0xff, 0xc8, 0x3c);

pub fn paint(ui: &Ui, rect: Rect, kit: &Kit, studio: &Studio) {
    let (Some(round), now) = (studio.round(), studio.now().seconds) else { return };
    if let Some(preview) = studio.play.preview() {
        let easel = paint_cloth(
            ui,
            rect,
            kit,
            View::fitting(preview.stage.home().union(bounds(&preview.pieces)), viewport(rect)),
        );
        if preview.stage.level == Level::Easy {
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
    let easel = paint_cloth(ui, rect, kit, round.board.camera.view(now));
    if studio.play.is_hidden() {
        return;
    }
    match (round.stage.level, round.stage.mode) {
        (Level::Easy, _) => {
            paint_figure(&easel, &round.stage, Pose::default(), None, round.shows_lines(studio.settings()));
        }
        (_, Transform::NotTransformed) => paint_corners(&easel, &round.stage),
        _ => {}
    }
    if let Outcome::Won(_) = round.outcome() {
        for (index, stance) in round.board.stances(now) {
            easel.halo(&round.pieces()[index], stance, Vec2::ZERO, 22.0, GOLD.gamma_multiply(0.55));
        }
    }
    let advice = round.advice().unwrap_or_default();
    if let Some((index, ghost)) = advice.next.zip(advice.ghost) {
        let piece = &round.pieces()[index];
        let colour = kit.colour_of(piece, index);
        easel.shape(piece, ghost.into(), colour.lerp_to_gamma(Color32::WHITE, 0.45).gamma_multiply(0.75), Stroke::NONE);
        easel.dashed(piece, ghost.into(), Stroke::new(2.5, colour));
    }
    paint_pieces(&easel, &round.board, round.pieces(), now);
    for (index, stance) in round.board.stances(now).filter(|_| round.board.held().is_none()) {
        let (colour, icon) = match () {
            () if advice.blamed.contains(&index) => (kit.palette.bad, Icon::CLOSE),
            () if advice.next == Some(index) => (kit.palette.accent, Texture::SidebarHint.into()),
            () => continue,
        };
        easel.shape(&round.pieces()[index], stance, Color32::TRANSPARENT, Stroke::new(4.0, colour));
        paint_badge(&easel, stance.pose.position, icon, colour);
    }
    paint_outcome(&easel, round, now);
}

/// The silhouette at a pose: sharp, with its seams if they are asked for, or as that puzzle out of focus.
pub fn paint_figure(easel: &Easel<'_>, stage: &Stage, pose: Pose, blurred: Option<&Arc<Puzzle>>, has_lines: bool) {
    let palette = &easel.kit.palette;
    if let Some(puzzle) = blurred {
        let mut tiles = easel.kit.tiles.borrow_mut();
        if let Some((texture, tint)) = tiles.get(easel.painter.ctx(), puzzle, None, Picture::Blurred, palette.figure) {
            easel.picture(texture, stage.outline.bounds(), Picture::MARGIN, pose, tint);
        }
        return;
    }
    easel.figure(&stage.outline, &stage.triangles, pose, Stroke::new(1.2, palette.text));
    for piece in stage.solution.iter().filter(|_| has_lines) {
        easel.shape(piece, piece.pose.then(pose).into(), Color32::TRANSPARENT, Stroke::new(1.5, palette.board));
    }
}

/// Where the figure has to be built, although its silhouette is not on the board.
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

fn paint_outcome(easel: &Easel<'_>, round: &Round, now: f64) {
    match round.outcome() {
        Outcome::Nearly(fault) if round.board.is_idle() => {
            easel.painter.circle_stroke(easel.at(fault.place), 16.0, Stroke::new(5.0, easel.kit.palette.card));
            easel.painter.circle_stroke(easel.at(fault.place), 17.0, Stroke::new(3.0, easel.kit.palette.bad));
        }
        Outcome::Won(Some(then))
            if !easel.kit.is_still
                && confetti(&easel.painter, easel.at(centroid(round.pieces())), (now - then) as f32) =>
        {
            easel.painter.ctx().request_repaint();
        }
        _ => {}
    }
}
