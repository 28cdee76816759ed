//! Finds the shape that a person would cut out of a picture with scissors.
//!
//! The shape starts as the ink. A *pocket* is blank paper that a disc cannot leave. The smallest disc finds what is
//! wholly enclosed, and larger ones find what lies behind wider gaps. A pocket belongs to the shape if enough of its
//! rim is thin lines, since lines are drawn round a body. A pocket among thick ink is a hole. Once a line has a body on
//! one side, it is part of that body, so it cannot bring in a further pocket on its other side.

use serde::{Deserialize, Serialize};

use crate::format::Cause;
use crate::geometry::{Bounds, Outline, Segment};
use crate::import::underlay::Underlay;
use crate::language::tr;

/// Ink is a line where a disc has no room in it whose radius is this share of the ink's diagonal.
const MAX_LINE_RADIUS: f64 = 0.024;
/// The radii of the discs that find pockets, as shares of the ink's diagonal. The first closes only cracks.
const DISC_RADII: [f64; 7] = [0.003, 0.012, 0.022, 0.035, 0.05, 0.07, 0.095];
/// A disc in a pocket is free to move by this share of its radius. With less room it is only in a passage.
const MIN_DISC_LEEWAY: f64 = 0.2;
/// A pocket belongs to the shape if at least this share of its rim is thin lines.
const MIN_LINE_RIM_SHARE: f64 = 0.3;
/// A line that encloses nothing is thickened into a limb, by this share of the ink's diagonal on each side.
const LIMB_PADDING: f64 = 0.007;
/// Neighbouring regions overlap by this share of the ink's diagonal, so that they join.
const REGION_OVERLAP: f64 = 0.002;
/// Thin ink that fills at least this share of its convex hull is a bar, and not a line drawing.
const MIN_BAR_HULL_FILL: f64 = 0.9;
/// A part with less than this share of the largest part's area is a dot or a label, and is left out.
const MIN_PART_SHARE: f64 = 0.02;
/// Ink that still has more parts than this, once dots and labels are left out, is no clear shape.
const MAX_PARTS: usize = 12;
/// A shape is too ragged to be clear if its perimeter reaches this many times the square root of its area.
const MAX_RAGGEDNESS: f64 = 26.0;
/// Ink is no clear shape if its perimeter reaches this many times its diagonal. Even a busy sketch stays below it.
const MAX_INK_PERIMETER: f64 = 20.0;
/// In a clear drawing, this many of the largest strokes and blots make up most of the ink.
const MAX_MAIN_MARKS: usize = 30;
/// The share of a clear shape's area that must lie in its largest marks, and in the parts that are kept.
const MIN_MAIN_SHARE: f64 = 0.8;

/// A shape as the regions that the user can add to it or take from it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Cutout {
    /// The parts of ink and the pockets. Where two overlap, the later one lies on top.
    pub regions: Vec<Region>,
    pub changes: Vec<ShapeChange>,
    /// The picture or drawing that the shape was found in, lying under the regions.
    pub picture: Option<Underlay>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Region {
    pub outline: Outline,
    /// Whether the region is ink. Otherwise it is a pocket of blank paper.
    pub is_ink: bool,
    pub is_kept: bool,
}

/// How a shape differs from the picture that it was found in, as the user is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum ShapeChange {
    #[error("{}", tr!("import-thickened"))]
    Lines,
    #[error("{}", tr!("import-parts-left-out", count = .0))]
    PartsLeftOut(usize),
}

impl Cutout {
    /// A cutout that is exactly `outline`. Its holes become pockets that the user can fill.
    pub(super) fn exact(outline: &Outline) -> Self {
        let holes = holes_of(outline).into_iter().map(|outline| Region { outline, is_ink: false, is_kept: false });
        let parts = outline.parts().into_iter().map(|outline| Region { outline, is_ink: true, is_kept: true });
        Self { regions: holes.chain(parts).collect(), ..Self::default() }
    }

    pub(super) fn of_ink(ink: &Outline) -> Result<Self, Cause> {
        let extent = Some(ink.bounds().size().length()).filter(|_| ink.area() > 0.0).ok_or(Cause::Blank)?;
        let ink = ink.simplified(extent / 2000.0);
        if ink.perimeter() >= MAX_INK_PERIMETER * extent || is_scattered(&ink) {
            return Err(Cause::NoClearShape);
        }
        let (mut regions, filled) = pockets(&ink, extent);
        let is_bar = ink.area() >= MIN_BAR_HULL_FILL * ink.hull().area();
        let is_drawing = !is_bar && 2.0 * lines_of(&ink, extent).area() > ink.area();
        let limbs =
            if is_drawing { lines_of(&filled, extent).offset(LIMB_PADDING * extent) } else { Outline::default() };
        let (ink, parts) = (ink.joined(&limbs), filled.joined(&limbs).parts());
        regions.extend(ink.parts().into_iter().map(|outline| Region { outline, is_ink: true, is_kept: true }));

        let largest = parts.iter().map(Outline::area).fold(0.0, f64::max);
        let (dropped, kept): (Vec<Outline>, Vec<Outline>) =
            parts.into_iter().partition(|part| part.area() < MIN_PART_SHARE * largest);
        for region in &mut regions {
            region.is_kept &=
                !region.outline.inner_point().is_some_and(|point| dropped.iter().any(|part| part.contains(point)));
        }
        let area = |parts: &[Outline]| parts.iter().map(Outline::area).sum::<f64>();
        let is_clear = kept.len() <= MAX_PARTS
            && area(&kept) >= MIN_MAIN_SHARE * (area(&kept) + area(&dropped))
            && kept.iter().map(Outline::perimeter).sum::<f64>() < MAX_RAGGEDNESS * area(&kept).sqrt();
        let changes = [
            is_drawing.then_some(ShapeChange::Lines),
            (!dropped.is_empty()).then_some(ShapeChange::PartsLeftOut(dropped.len())),
        ];
        let changes = changes.into_iter().flatten().collect();
        is_clear.then_some(Self { regions, changes, picture: None }).ok_or(Cause::NoClearShape)
    }

    /// The union of the regions that are kept.
    pub fn outline(&self) -> Outline {
        let kept = |is_ink: bool| self.regions.iter().filter(move |region| region.is_kept && region.is_ink == is_ink);
        let ink = Outline { rings: kept(true).flat_map(|part| part.outline.rings.clone()).collect() };
        let overlap = REGION_OVERLAP * self.bounds().size().length();
        kept(false).fold(ink, |shape, pocket| shape.joined(&pocket.outline.offset(overlap)))
    }

    /// The box around all the regions, whether they are kept or not.
    pub fn bounds(&self) -> Bounds {
        Bounds::of(self.regions.iter().flat_map(|region| region.outline.corners()))
    }
}

/// Whether too much of `ink` lies in many small marks for it to be one shape.
fn is_scattered(ink: &Outline) -> bool {
    let mut areas: Vec<f64> = ink.parts().iter().map(Outline::area).collect();
    areas.sort_by(|a, b| b.total_cmp(a));
    areas.iter().take(MAX_MAIN_MARKS).sum::<f64>() < MIN_MAIN_SHARE * ink.area()
}

/// The parts of `shape` that are thin enough to be lines. `extent` is the diagonal of all the ink.
fn lines_of(shape: &Outline, extent: f64) -> Outline {
    let radius = MAX_LINE_RADIUS * extent;
    shape.without(&shape.offset(-radius).offset(1.2 * radius))
}

/// The holes of `shape`, each without any islands that lie in it.
fn holes_of(shape: &Outline) -> Vec<Outline> {
    shape.without_holes().without(shape).parts()
}

/// Returns every pocket of `ink`, and the ink joined with the pockets that belong to the shape.
fn pockets(ink: &Outline, extent: f64) -> (Vec<Region>, Outline) {
    let (mut regions, mut shape, overlap) = (Vec::<Region>::new(), ink.clone(), REGION_OVERLAP * extent);
    for (round, radius) in DISC_RADII.map(|share| share * extent).into_iter().enumerate() {
        let mut cores = holes_of(&shape.offset(radius));
        cores.retain(|core| round == 0 || core.offset(-MIN_DISC_LEEWAY * radius).area() > 0.0);
        if cores.is_empty() {
            continue;
        }
        // A disc bulges out of a pocket's mouth. One that is three times as large, rolled along outside, cuts that off.
        let within = shape.offset(3.0 * radius).without_holes().offset(-3.0 * radius + overlap);
        let (lines, outside) = (lines_of(&shape, extent), Outline::from(shape.hull()).offset(extent).without(&within));
        for core in cores {
            let outline =
                core.offset(radius + overlap).without(&outside).without(&shape).without_specks(overlap * overlap);
            let is_kept = is_drawn_round(&outline, &lines, 3.0 * overlap);
            let is_known = |known: &Region| {
                !known.is_kept && core.inner_point().is_some_and(|point| known.outline.contains(point))
            };
            if outline.area() > 0.0 && !regions.iter().any(is_known) {
                regions.push(Region { outline, is_ink: false, is_kept });
            }
        }
        let kept = regions.iter().filter(|region| region.is_kept);
        shape = kept.fold(ink.clone(), |shape, region| shape.joined(&region.outline.offset(overlap)));
    }
    // Fill what the discs have left in a body's corners, and the slits that are too narrow for any disc.
    for outline in holes_of(&shape) {
        let is_known =
            |known: &Region| !known.is_kept && known.outline.inner_point().is_some_and(|point| outline.contains(point));
        if !regions.iter().any(is_known) {
            shape = shape.joined(&outline.offset(overlap));
            regions.push(Region { outline, is_ink: false, is_kept: true });
        }
    }
    (regions, shape)
}

fn is_drawn_round(pocket: &Outline, lines: &Outline, reach: f64) -> bool {
    let along = |edge: Segment| {
        let is_near = |share: &f64| lines.distance(edge.from.lerp(edge.to, *share)) <= reach;
        edge.length() * [0.2, 0.5, 0.8].into_iter().filter(is_near).count() as f64 / 3.0
    };
    !lines.rings.is_empty() && pocket.edges().map(along).sum::<f64>() >= MIN_LINE_RIM_SHARE * pocket.perimeter()
}
