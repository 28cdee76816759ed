//! The projector's screen: one figure as large as it goes, and controls that fade while the pointer rests.

use egui::{Align2, Context, CursorIcon, Event, Id, Key, Rect, Role, Sense, Stroke, Ui, ViewportCommand};

use super::board::{paint_axis, paint_given_mark};
use super::icons::Icon;
use super::kit::Kit;
use super::paint::{Easel, viewport};
use super::text::paint_within;
use super::theme::{GAP, TARGET, bold, regular};
use super::widgets::{Cut as _, announce, name_area};
use crate::app::board::View;
use crate::app::projector::{Backdrop, Projector, Slide, Step};
use crate::app::studio::Studio;
use crate::geometry::{Point, Pose};
use crate::language::tr;
use crate::model::{Piece, bounds, centroid};

/// How long the controls stay after the pointer has last moved or touched.
const RESTING_SECONDS: f64 = 3.0;
/// A press that comes sooner than this after the controls have come back was not aimed at them.
const AIMING_SECONDS: f64 = 0.25;
/// The share of the screen's width, at its left, in which a tap steps back.
const BACK_SHARE: f32 = 1.0 / 3.0;
/// The angle that a piece turns through as it glides in.
const GLIDE_DEGREES: f64 = 40.0;

/// What the window keeps for the projector from one frame to the next.
#[derive(Default)]
pub struct ProjectorScreen {
    /// The time at which the pointer last moved or touched, or `None` while the projector is closed.
    woken_at: Option<f64>,
    /// The time at which the controls last came back after fading.
    returned_at: Option<f64>,
    /// Whether the last press was made before the controls could be seen.
    is_press_blind: bool,
    /// Whether the projector has made the window fill the screen, and so has to undo that.
    has_filled_screen: bool,
}

impl ProjectorScreen {
    /// Makes the window fill the screen when the projector opens, and restores it when the projector is left.
    pub fn follow(&mut self, context: &Context, studio: &Studio) {
        if studio.is_projecting() == self.woken_at.is_some() {
            return;
        }
        self.woken_at = studio.is_projecting().then_some(studio.now().seconds);
        let must_fill = studio.is_projecting() && context.input(|input| input.viewport().fullscreen) != Some(true);
        if std::mem::replace(&mut self.has_filled_screen, must_fill) != must_fill {
            context.send_viewport_cmd(ViewportCommand::Fullscreen(must_fill));
        }
        context.request_repaint();
    }

    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
        let (context, now) = (ui.ctx().clone(), studio.now().seconds);
        let (screen, events) = (context.content_rect(), context.input(|input| input.events.clone()));
        let has_focus = context.memory(egui::Memory::focused).is_some();
        for event in events {
            match event {
                Event::PointerMoved(_) | Event::PointerButton { .. } | Event::Key { key: Key::Tab, .. } => {
                    if self.woken_at.replace(now).is_some_and(|before| now > before + RESTING_SECONDS) {
                        self.returned_at = Some(now);
                    }
                    if let Event::PointerButton { pressed: true, .. } = event {
                        self.is_press_blind = self.returned_at.is_some_and(|then| now < then + AIMING_SECONDS);
                    }
                }
                Event::Key { key: Key::Escape, pressed: true, .. } => return studio.close_dialog(),
                // These two press the button that has the focus.
                Event::Key { key: Key::Space | Key::Enter, .. } if has_focus => {}
                Event::Key { key, pressed: true, .. } => {
                    if let Some(step) = step_of(key) {
                        studio.step_projector(step);
                    }
                }
                _ => {}
            }
        }
        let board = ui.interact(screen, Id::unique("projector"), Sense::CLICK);
        if let Some(at) = board.interact_pointer_pos().filter(|_| board.clicked()) {
            let is_back = at.x < screen.left() + BACK_SHARE * screen.width();
            studio.step_projector(if is_back { Step::Back } else { Step::Forward });
        }
        paint(ui, screen, kit, &studio.projector, now);

        let awake_seconds = self.woken_at.unwrap_or(now) + RESTING_SECONDS - now;
        let is_awake = awake_seconds > 0.0 || has_focus || studio.projector.is_step_pending();
        if awake_seconds > 0.0 {
            context.request_repaint_after_secs(awake_seconds as f32);
        } else {
            context.set_cursor_icon(CursorIcon::None);
        }
        // The controls stay in place when they have faded, so that a screen reader still finds them.
        let opacity = context.animate_bool(Id::unique("projector controls"), is_awake);
        let is_blind_tap = self.is_press_blind && context.input(|input| input.pointer.any_click());
        ui.scope(|ui| {
            ui.set_opacity(opacity);
            controls(ui, screen, is_blind_tap, kit, studio);
        });
    }
}

fn bar_height(kit: &Kit) -> f32 {
    GAP + (TARGET + GAP) * if kit.is_narrow { 2.0 } else { 1.0 }
}

fn step_of(key: Key) -> Option<Step> {
    match key {
        Key::ArrowRight | Key::ArrowDown | Key::PageDown | Key::Space | Key::Enter => Some(Step::Forward),
        Key::ArrowLeft | Key::ArrowUp | Key::PageUp | Key::Backspace => Some(Step::Back),
        Key::N => Some(Step::NextPuzzle),
        _ => None,
    }
}

fn paint(ui: &Ui, screen: Rect, kit: &Kit, projector: &Projector, now: f64) {
    ui.painter().rect_filled(screen, 0, kit.palette.board);
    let Some(slide) = projector.slide() else { return };
    let whole = &slide.pick.puzzle.pieces;
    // The figure keeps clear of the bar, which every tap brings back.
    let room = viewport(screen.with_max_y(screen.bottom() - bar_height(kit) + GAP));
    let easel = Easel { painter: ui.painter().clone(), view: View::fitting(bounds(whole), room), kit };
    if let Backdrop::Silhouette(outline, triangles) = &slide.backdrop {
        easel.figure(outline, triangles, Pose::default(), Stroke::new(1.2, kit.palette.figure));
    }
    let gliding = projector.gliding(now).filter(|_| !kit.reduces_motion);
    let given = whole.iter().enumerate().filter(|(_, piece)| piece.is_given);
    let resting = &slide.pieces()[..gliding.map_or(slide.laid(), |(rank, _)| rank)];
    for (index, piece) in given.chain(resting.iter().map(|(index, piece)| (*index, piece))) {
        paint_piece(&easel, piece, index, piece.pose);
    }
    if let Backdrop::Axis(axis) = slide.backdrop {
        paint_axis(&easel, axis);
    }
    if let Some((rank, away)) = gliding {
        // The piece comes from the side of the screen that its place is nearer to.
        let (index, piece) = &slide.pieces()[rank];
        let outwards = (piece.pose.position.x - centroid(whole).x).signum();
        let distance = f64::from(screen.width()) / 2.0 / easel.view.scale + piece.shape.radius();
        let pose =
            piece.pose.moved(Point::new(outwards * distance * away, 0.0)).turned(outwards * GLIDE_DEGREES * away);
        easel.shadow(piece, pose.into(), 14.0 * away.sqrt() as f32);
        paint_piece(&easel, piece, *index, pose);
        ui.ctx().request_repaint();
    }
}

/// Paints a piece with a pale edge, which parts it from its neighbours and the silhouette even from the back of a room.
fn paint_piece(easel: &Easel<'_>, piece: &Piece, index: usize, pose: Pose) {
    easel.piece(piece, index, pose.into());
    if piece.is_given {
        paint_given_mark(easel, piece, pose.into());
    }
    easel.shape(piece, pose.into(), egui::Color32::TRANSPARENT, Stroke::new(3.0, easel.kit.palette.board));
}

/// Shows the bar with the title, the place in the solution and the buttons. A blind tap, which lands on the
/// bar while that has faded, never closes the projector or skips a puzzle.
fn controls(ui: &mut Ui, mut screen: Rect, is_blind_tap: bool, kit: &Kit, studio: &mut Studio) {
    let (projector, palette) = (&studio.projector, &kit.palette);
    let Some(slide) = projector.slide() else { return };
    let (title, place) = (slide.pick.shown_title().to_owned(), place_in_words(projector, slide));
    let (_, puzzle_count) = projector.puzzle();
    let bar = screen.cut_bottom(bar_height(kit), 0.0);
    kit.paint_bar(ui, bar, bar.top());
    let mut words = bar.shrink(GAP);
    let mut row = if kit.is_narrow { words.cut_bottom(TARGET, GAP) } else { words };

    let close = kit.button(tr!("common-close")).icon(Icon::CLOSE).labelled(!kit.is_narrow);
    let is_closed = close.show_at(ui, row.cut_left(close.width(ui), 2.0 * GAP));
    let next = (puzzle_count > 1).then_some((tr!("menu-next"), Icon::NEXT, Step::NextPuzzle));
    let steps =
        [(tr!("projector-forward"), Icon::FORWARD, Step::Forward), (tr!("projector-back"), Icon::BACK, Step::Back)];
    let mut taken = None;
    for (label, icon, step) in steps.into_iter().chain(next) {
        let has_label = step == Step::NextPuzzle;
        let button = kit.button(label).icon(icon).labelled(has_label).enabled(projector.can_take(step));
        let button = if step == Step::Forward { button.primary() } else { button };
        let width = if has_label { button.width(ui).min(row.width()) } else { 1.4 * TARGET };
        taken = taken.or(button.show_at(ui, row.cut_right(width, GAP)).then_some(step));
    }
    let (upper, lower) = if kit.is_narrow { words } else { row }.split_top_bottom_at_fraction(0.55);
    let line = paint_within(ui.painter(), upper, Align2::LEFT_CENTER, &title, &bold(18.0), palette.text);
    announce(&name_area(ui, line, "title", Role::Heading, &title));
    let line = paint_within(ui.painter(), lower, Align2::LEFT_CENTER, &place, &regular(14.0), palette.faint);
    announce(&name_area(ui, line, "place", Role::Status, &place));

    if is_closed && !is_blind_tap {
        studio.close_dialog();
    } else if let Some(step) = taken.filter(|&step| step != Step::NextPuzzle || !is_blind_tap) {
        studio.step_projector(step);
    }
}

fn place_in_words(projector: &Projector, slide: &Slide) -> String {
    let ((puzzle, puzzles), (way, ways)) = (projector.puzzle(), slide.way());
    let parts = [
        (puzzles > 1).then(|| tr!("projector-puzzle", number = puzzle + 1, count = puzzles)),
        (ways > 1).then(|| tr!("projector-way", number = way + 1, count = ways)),
        Some(if projector.is_step_pending() {
            tr!("projector-searching").to_owned()
        } else {
            tr!("projector-pieces", laid = slide.laid(), count = slide.pieces().len())
        }),
    ];
    parts.into_iter().flatten().collect::<Vec<String>>().join(" · ")
}
