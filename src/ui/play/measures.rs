//! Measures in Play: the bar with their switch and their words, and the grid, units and angles on the board.

use egui::{Align2, Color32, Pos2, Rect, Role, Shape, Stroke, Ui, Vec2, vec2};

use crate::app::actions::Action;
use crate::app::board::{Command, KNOB_REACH};
use crate::app::play::Round;
use crate::app::studio::Studio;
use crate::game::{Angle, Measurement, Share, Unit};
use crate::geometry::{Bounds, Segment};
use crate::language::{percentage, tr, ungrouped};
use crate::model::thickness;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::paint::{Easel, point, position};
use crate::ui::text::paint_within;
use crate::ui::theme::{GAP, TARGET, bold, regular};
use crate::ui::widgets::{Cut as _, announce, name_area};

/// In a bar that is less wide than this, in points, the buttons for the selection get a second line.
const ONE_LINE_FROM: f32 = 700.0;
/// The radius of the arc that marks an angle, in points.
const ARC_RADIUS: f64 = 17.0;
/// On small pieces, the arc's radius is this share of their thickness.
const ARC_SHARE: f64 = 0.45;
/// How far the middle of an angle's label is from its corner, in points.
const LABEL_DISTANCE: f64 = 24.0;
/// How far a label that lies beside its corner is turned outwards from the side.
const BESIDE_DEGREES: f64 = 30.0;

/// Cuts the room for the bar off the bottom of `body`, if the round allows measures.
pub fn cut_bar(body: &mut Rect, round: &Round) -> Option<Rect> {
    let height = if body.width() < ONE_LINE_FROM && body.height() > body.width() { 2.0 * TARGET + GAP } else { TARGET };
    round.allows_measures().then(|| body.cut_bottom(height, GAP))
}

/// Shows the Measure switch, what has been measured, and the buttons that act on the selection.
pub fn bar(ui: &mut Ui, mut rect: Rect, kit: &Kit, studio: &mut Studio) {
    let Some(round) = studio.tabs.round().filter(|_| !studio.tabs.play.is_hidden()) else { return };
    let (is_on, is_free, board) = (round.is_measuring(), round.pick.is_free(), &round.board);
    let second_line = (rect.height() > TARGET + GAP).then(|| rect.cut_bottom(TARGET, GAP));
    let switch = kit.button(tr!("measure-switch")).icon(Icon::RULER).chosen(is_on);
    let is_switched = switch.show_at(ui, rect.cut_left(switch.width(ui), 2.0 * GAP));

    let select_more = kit.button(tr!("editor-select-more")).icon(Icon::SELECT_ALL).chosen(board.is_selecting_more());
    let buttons = [
        (is_free, kit.button(tr!("measure-put-back")).icon(Icon::FEWER).enabled(round.can_put_back())),
        (is_free, kit.button(tr!("measure-one-more")).icon(Icon::DUPLICATE).enabled(round.can_take_copies())),
        (is_on && !round.stage.has_slots, select_more.enabled(board.selected().is_some())),
    ];
    let mut row = second_line.unwrap_or(rect);
    let widest = if second_line.is_some() { (row.width() - 2.0 * GAP) / 3.0 } else { row.width() / 4.5 };
    let [is_put_back, is_taken, wants_more] = buttons.map(|(is_shown, button)| {
        is_shown && button.show_at(ui, row.cut_right(button.width(ui).min(widest).max(TARGET), GAP))
    });
    if is_on {
        show_words(ui, if second_line.is_some() { rect } else { row }, kit, round);
    }

    if is_switched {
        studio.tabs.play.change_settings(|settings| settings.measures = !is_on);
    } else if is_put_back {
        studio.tabs.with_round(Round::put_back);
    } else if is_taken {
        studio.tabs.with_round(Round::take_copies);
    } else if wants_more {
        Action::Board(Command::ToggleSelectingMore).perform(studio);
    }
}

fn show_words(ui: &Ui, rect: Rect, kit: &Kit, round: &Round) {
    let paint = |rect: Rect, text: &str, font, colour| {
        paint_within(ui.painter(), rect, Align2::LEFT_CENTER, text, &font, colour);
    };
    let Some(measurement) = round.measurement() else {
        paint(rect, tr!("measure-tap"), regular(15.0), kit.palette.faint);
        name_area(ui, rect, "measures", Role::Status, tr!("measure-tap"));
        return;
    };
    let (share, units) = (share_in_words(measurement.share, round.pick.is_free()), units_in_words(&measurement));
    if let Some(units) = &units {
        let (upper, lower) = rect.split_top_bottom_at_fraction(0.55);
        paint(upper, &share, bold(18.0), kit.palette.text);
        paint(lower, units, regular(15.0), kit.palette.text);
    } else {
        paint(rect, &share, bold(18.0), kit.palette.text);
    }
    let angles = measurement.angles.iter().map(|&angle| angle_in_words(angle));
    let spoken: Vec<String> = [share].into_iter().chain(units).chain(angles).collect();
    announce(&name_area(ui, rect, "measures", Role::Status, &spoken.join(tr!("list-separator"))));
}

fn share_in_words(share: Share, is_of_set: bool) -> String {
    match (share, is_of_set) {
        (Share::Fraction { numerator, denominator: 1 }, true) => tr!("measure-whole-sets", count = numerator),
        (Share::Fraction { numerator, denominator: 1 }, false) => tr!("measure-whole-figures", count = numerator),
        (Share::Fraction { numerator, denominator }, _) => {
            let fraction = format!("{numerator}/{denominator}");
            if is_of_set {
                tr!("measure-of-set", fraction = fraction)
            } else {
                tr!("measure-of-figure", fraction = fraction)
            }
        }
        (Share::About(share), _) => {
            let percent = percentage(100.0 * share, usize::from(share < 0.1));
            if is_of_set {
                tr!("measure-about-set", percent = percent)
            } else {
                tr!("measure-about-figure", percent = percent)
            }
        }
    }
}

fn units_in_words(measurement: &Measurement) -> Option<String> {
    measurement.units.map(|(count, unit)| match unit {
        Unit::Square => tr!("measure-squares", count = count),
        Unit::HalfSquare | Unit::Equilateral => tr!("measure-triangles", count = count),
    })
}

fn angle_in_words(angle: Angle) -> String {
    angle
        .exact_degrees()
        .map_or_else(|| format!("≈{}°", angle.degrees.round()), |degrees| format!("{}°", ungrouped(degrees)))
}

fn paint_lines(easel: &Easel<'_>, lines: &[Segment], stroke: Stroke) {
    let on_screen = |line: &Segment| Shape::line_segment([easel.at(line.from), easel.at(line.to)], stroke);
    easel.painter.extend(lines.iter().map(on_screen));
}

/// Paints the grid, which belongs over the silhouette and under the pieces.
pub fn paint_grid(easel: &Easel<'_>, round: &Round) {
    if let Some(grid) = round.grid() {
        let rect = easel.painter.clip_rect();
        let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
        let lines = grid.lines_over(Bounds::of(corners.map(|corner| easel.view.to_board(point(corner)))));
        paint_lines(easel, &lines, Stroke::new(1.0, Color32::from_gray(140).gamma_multiply(0.55)));
    }
}

/// Paints the units in the measured pieces and the angles at their corners, unless they are on the move.
pub fn paint_marks(easel: &Easel<'_>, round: &Round, now: f64) {
    let (board, palette) = (&round.board, &easel.kit.palette);
    let Some(measurement) = round.measurement().filter(|_| board.held().is_none() && !board.is_moving(now)) else {
        return;
    };
    for piece in round.measured().into_iter().map(|index| &round.pieces()[index]).filter(|piece| piece.is_given) {
        easel.shape(piece, piece.pose.into(), Color32::TRANSPARENT, Stroke::new(2.5, Color32::WHITE));
    }
    paint_lines(easel, &measurement.lines, Stroke::new(1.5, Color32::from_white_alpha(190)));
    let knobs = board.ring(round.pieces(), now).into_iter().flat_map(|ring| ring.knobs);
    let mut taken: Vec<Rect> =
        knobs.map(|(_, at)| Rect::from_center_size(position(at), Vec2::splat(1.7 * KNOB_REACH as f32))).collect();
    let piece_size = thickness(round.pieces()) * easel.view.scale;
    let radius = ARC_RADIUS.min(ARC_SHARE * piece_size);
    for &angle in &measurement.angles {
        let (corner, side) = (easel.view.to_screen(angle.corner), easel.view.direction_on_screen(angle.side));
        let at = |share: f64, distance: f64| position(corner + side.turned(share * angle.degrees) * distance);
        let mark: Vec<Pos2> = if angle.exact_degrees() == Some(90.0) {
            vec![at(0.0, 0.7 * radius), at(0.5, radius), at(1.0, 0.7 * radius)]
        } else {
            (0..=12).map(|step| at(f64::from(step) / 12.0, radius)).collect()
        };
        easel.painter.line(mark, Stroke::new(2.0, Color32::WHITE));
        let text = easel.painter.layout_no_wrap(angle_in_words(angle), bold(14.0), palette.text);
        // A label lies outside its corner, inside it or beside it. With no room, it waits until the view is zoomed in.
        let beside = BESIDE_DEGREES / angle.degrees;
        let inside = if piece_size > 1.5 * LABEL_DISTANCE { 0.5 } else { -beside };
        let places = [(0.5, -1.0), (inside, 1.5), (-beside, 1.5), (1.0 + beside, 1.5)]
            .map(|(share, way)| Rect::from_center_size(at(share, way * LABEL_DISTANCE), text.size()));
        let is_free = |place: &Rect| {
            easel.painter.clip_rect().contains_rect(*place) && !taken.iter().any(|other| other.intersects(*place))
        };
        if let Some(place) = places.into_iter().find(is_free) {
            let plate = place.expand2(vec2(4.0, 1.0));
            easel.painter.rect_filled(plate, 8, palette.card);
            easel.painter.galley(place.min, text, palette.text);
            taken.push(plate);
        }
    }
}
