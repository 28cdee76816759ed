//! Random figures that are known to have a solution: none may be called impossible.

use std::time::Instant;

use rand::RngExt as _;

use super::{assert_fills, exact_outline, in_tray, roughened};
use crate::effort::Effort;
use crate::figure::Figure;
use crate::geometry::{Outline, Point, Polygon};
use crate::model::{CLASSIC_AREA, Moves, Piece, total_area};
use crate::solve::count::list_solutions;
use crate::solve::driver::run;
use crate::solve::kinds::Kinds;
use crate::solve::lenient::LenientSearch;
use crate::solve::{Answer, Obstacle, SolutionList, count, solve};
use crate::testing::{cut_up, piece_set, random_figure, seeded};

/// A random figure of the named `kind`: its pieces, and its outline with each corner `off` units out at the tans'
/// scale.
fn case(kind: &str, off: f64, seed: u64) -> (Vec<Piece>, Outline) {
    let random = &mut seeded(seed);
    let pieces = match kind {
        "cut" => cut_up(random.random_range(3..11), random),
        "cut-and-docked" => random_figure(&cut_up(random.random_range(3..11), random), random),
        set => random_figure(&piece_set(set), random),
    };
    let (exact, reach) = (exact_outline(&pieces), off * (total_area(&pieces) / CLASSIC_AREA).sqrt());
    (pieces, if off > 0.0 { roughened(&exact, reach, random) } else { exact })
}

fn answer(outline: Outline, pieces: &[Piece]) -> Answer {
    solve(&Figure::new(outline), &in_tray(pieces), Effort::UNLIMITED.with_max_steps(200_000))
}

const KINDS: [&str; 8] =
    ["stomachion", "cut", "cut-and-docked", "classic", "sei-shonagon", "t-puzzle", "pentominoes", "hexiamonds"];

/// Whether the lenient search alone allows that there is a solution, or `None` if it runs out of steps. It is run
/// directly, since the other searches solve most figures before it is asked.
fn is_left_open(outline: Outline, pieces: &[Piece]) -> Option<bool> {
    let (figure, kinds, effort) = (Figure::new(outline), Kinds::new(pieces), Effort::UNLIMITED.with_max_steps(3000));
    let outcome = run(&LenientSearch::new(&figure, &kinds, 1.0, effort), &SolutionList::up_to(1), effort);
    let is_open = outcome.collectors.iter().any(|list| !list.solutions.is_empty());
    (is_open || outcome.is_complete).then_some(is_open)
}

#[test]
fn figures_that_welding_loses_are_solved() {
    for (kind, off, seeds) in [("stomachion", 0.3, &[134, 288, 308, 321][..]), ("cut-and-docked", 0.0, &[260, 475])] {
        for &seed in seeds {
            let (pieces, outline) = case(kind, off, seed);
            assert_fills(&outline, &pieces, 0.02);
        }
    }
}

#[test]
fn no_figure_that_has_a_solution_is_ruled_out() {
    let mut undecided = Vec::new();
    // Among the named seeds are slivers that look like corners, and tips that reach through gaps.
    for (kind, off) in KINDS[..4].iter().flat_map(|kind| [(kind, 0.0), (kind, 0.3)]) {
        for seed in (0..40).chain([58, 65, 98, 143, 220]) {
            let (pieces, outline) = case(kind, off, seed);
            let answer = is_left_open(outline, &pieces);
            assert_ne!(answer, Some(false), "{kind}, {off} off, seed {seed}");
            undecided.extend(answer.is_none().then_some((kind, seed)));
        }
    }
    assert!(undecided.len() <= 4, "of 360, it ran out of steps on {undecided:?}");
}

#[test]
fn a_stretched_ragged_figure_is_proven_impossible() {
    for (kind, seed) in ["stomachion", "classic"].into_iter().flat_map(|kind| (0..10).map(move |seed| (kind, seed))) {
        let (pieces, outline) = case(kind, 0.3, seed);
        let found = answer(stretched(&outline), &pieces);
        assert!(matches!(found, Answer::Impossible(Obstacle::Shape | Obstacle::Side(_))), "{kind} {seed}: {found:?}");
    }
}

#[test]
fn an_outline_with_no_sure_corner_is_given_up() {
    let disc = Outline::from(Polygon::new((0..360).map(|degrees| Point::heading(degrees.into()) * 159.6)));
    assert_eq!(answer(disc, &piece_set("classic")), Answer::GaveUp);
}

#[test]
fn a_whole_count_includes_the_solution_that_it_starts_from() {
    let mut whole = 0;
    for seed in 0..150 {
        let (pieces, effort) = (case("stomachion", 0.0, seed).0, Effort::UNLIMITED.with_max_steps(5000));
        let tally = count(&pieces, Moves::ANY, effort);
        if tally.is_complete {
            let listed =
                list_solutions(&Figure::as_laid(&pieces), &pieces, Moves::ANY.into(), usize::MAX, Effort::UNLIMITED)
                    .solutions;
            let is_given = |piece: &Piece| pieces.iter().any(|given| given.polygon().deviation(&piece.polygon()) < 0.1);
            assert!(
                listed.len() as u64 == tally.all && listed.iter().any(|one| one.iter().all(is_given)),
                "seed {seed}"
            );
            whole += 1;
        }
    }
    assert_eq!(whole, 150);
}

/// Returns `outline` a tenth wider, with the same area.
fn stretched(outline: &Outline) -> Outline {
    let stretch = |corner: Point| Point::new(corner.x * 1.1, corner.y / 1.1);
    Outline { rings: outline.rings.iter().map(|ring| ring.map(stretch)).collect() }
}

#[test]
#[ignore = "slow; it also prints the rates in docs/solver.md"]
fn none_of_many_figures_is_called_impossible() {
    let figures = std::env::var("FIGURES").map_or(1000, |count| count.parse().unwrap());
    for kind in std::env::var("KINDS").unwrap_or_else(|_| KINDS.join(" ")).split(' ') {
        for off in [0.0, 0.3] {
            let (mut impossible, mut gave_up, start) = (Vec::new(), Vec::new(), Instant::now());
            for seed in 0..figures {
                let (pieces, outline) = case(kind, off, seed);
                match answer(outline, &pieces) {
                    Answer::Solved(_) => {}
                    Answer::Impossible(_) => impossible.push(seed),
                    Answer::GaveUp => gave_up.push(seed),
                }
            }
            assert_eq!(impossible, [0; 0], "{kind}, {off} off");
            println!("{kind}, {off} off: gave up on {} {gave_up:?}, {:.1?}", gave_up.len(), start.elapsed());
        }
    }
}
