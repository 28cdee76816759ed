use super::caricature::caricature;
use super::likeness::Likeness;
use super::style::Style;
use super::{Resemblance, ResemblanceRequest, needs_more_pieces};
use crate::effort::Effort;
use crate::geometry::{Outline, Point, Polygon, Pose, off_multiple};
use crate::model::{Piece, check_playable, clusters, looseness, match_pieces, silhouette, total_area};
use crate::nudge::tighten;
use crate::testing::{DOG, TOADSTOOL, piece_set, shape};

/// A figure in a skirt, whose round head floats just above its shoulders.
const DOLL: &str = "M38 12a12 12 0 1 0 24 0a12 12 0 1 0-24 0zM25 27H75L58 55 80 100H20L42 55z";
/// A fat body on two stubs.
const PIG: &str = "M0 0H100V60H88V70H76V60H24V70H12V60H0z";

fn figures(mut request: ResemblanceRequest, count: usize) -> Vec<Resemblance> {
    let mut next = || request.nearest(Effort::UNLIMITED).inspect(|figure| request.earlier.push(figure.pieces.clone()));
    (0..count).map(|_| next().unwrap()).collect()
}

fn request(path: &str, set: &str, seed: u64) -> ResemblanceRequest {
    let pieces = piece_set(set);
    ResemblanceRequest::new(shape(path).sized(total_area(&pieces), Point::new(500.0, 500.0)), &pieces, seed)
}

fn share_outside(a: &Outline, b: &Outline) -> f64 {
    a.without(b).area() / a.area()
}

#[test]
fn figures_are_different_docked_upright_in_one_group_and_without_a_crack_or_near_miss() {
    let found = figures(request(DOG, "classic", 1), 6);
    for Resemblance { pieces, .. } in &found {
        let outline = silhouette(pieces);
        assert!(check_playable(pieces).is_ok() && match_pieces(pieces, &piece_set("classic")).is_ok());
        assert!(looseness(pieces) < 1e-3);
        assert!(
            pieces.iter().flat_map(Piece::sides).all(|side| off_multiple(side.step().degrees(), 45.0).abs() < 1e-3)
        );
        assert_eq!((clusters(pieces, 1e-3).len(), outline.offset(4.0).rings.len()), (1, 1));
        let tight = tighten(pieces, 6.6, Effort::UNLIMITED);
        assert!(pieces.iter().zip(&tight).all(|(a, b)| a.polygon().deviation(&b.polygon()) < 1e-3));
    }
    assert!(found[2].covered > 0.78, "the third offer keeps to the shape's area: {}", found[2].covered);
    assert!(share_outside(&silhouette(&found[0].pieces), &silhouette(&found[1].pieces)) > 0.05);
}

#[test]
fn a_dog_keeps_its_legs() {
    let (dog, figure) = (shape(DOG), silhouette(&figures(request(DOG, "classic", 1), 1)[0].pieces));
    let frame = dog.bounds();
    let knees = crate::geometry::Bounds {
        min: Point::new(frame.min.x, frame.max.y - 0.2 * frame.size().y),
        ..frame.grown(200.0)
    };
    let above = figure.without(&Polygon::new(knees.corners()).into());
    // Subtracting twice leaves slivers along slanted edges.
    assert_eq!(figure.without(&above).without_specks(1.0).parts().len(), 2);
}

#[test]
fn a_head_may_touch_at_a_point() {
    let has_loose_head = |Resemblance { pieces, .. }: &Resemblance| {
        assert_eq!(clusters(pieces, 1e-3).len(), 1);
        let parts = silhouette(pieces).offset(-0.5).parts();
        let top = parts.iter().min_by(|a, b| a.bounds().min.y.total_cmp(&b.bounds().min.y)).unwrap();
        top.area() < 0.2 * total_area(pieces)
    };
    assert!(figures(request(DOLL, "classic", 1), 4).iter().any(has_loose_head));
}

#[test]
fn a_caricature_has_larger_legs_and_the_same_area() {
    let pig = shape(PIG);
    let drawn = caricature(&pig, &piece_set("classic"), Style::BALANCED).unwrap();
    let bays = |outline: &Outline| outline.hull().area() - outline.area();
    assert!((drawn.area() / pig.area() - 1.0).abs() < 1e-3 && drawn.centroid().is_within(0.1, pig.centroid()));
    assert!(bays(&drawn) > 1.3 * bays(&pig), "{} and {}", bays(&drawn), bays(&pig));
}

#[test]
fn longer_legs_are_a_better_likeness_than_none_although_they_cover_less() {
    let (pig, tall, legless) = (shape(PIG), shape(&PIG.replace("V70", "V79")), shape("M0 0H100V62H0z"));
    let mismatch = |figure: &Outline| Likeness::to(&pig, 7, 0.0).mismatch(&figure.rings).unwrap();
    assert!(share_outside(&tall, &pig) > share_outside(&legless, &pig));
    assert!(
        mismatch(&pig) < 1e-3 && mismatch(&tall) < mismatch(&legless),
        "{} and {}",
        mismatch(&tall),
        mismatch(&legless)
    );
}

#[test]
fn pinned_pieces_stay_in_every_style() {
    let mut request = request(DOG, "classic", 1);
    let first = figures(request.clone(), 1).remove(0).pieces;
    request.pinned = [5, 0, 1].map(|index| (index, first[index].pose)).to_vec();
    for Resemblance { pieces, .. } in figures(request.clone(), 6) {
        assert!(request.pinned.iter().all(|&(index, pose)| pieces[index].pose == pose));
        assert!(check_playable(&pieces).is_ok() && clusters(&pieces, 1e-3).len() == 1);
    }
}

#[test]
fn a_shape_with_many_limbs_needs_more_pieces_and_gets_a_figure_of_two_sets() {
    let comb = "M0 0H110V60H100V25H85V60H75V25H60V60H50V25H35V60H25V25H10V60H0V25H-20V-20H-10V-35H0z";
    let (one, two) = (piece_set("classic"), vec![piece_set("classic"); 2].concat());
    assert!(needs_more_pieces(&shape(comb), &one));
    assert!(!needs_more_pieces(&shape(TOADSTOOL), &one) && !needs_more_pieces(&Outline::default(), &one));
    let request = ResemblanceRequest::new(shape(comb).sized(total_area(&two), Point::ZERO), &two, 1);
    let pieces = figures(request, 1).remove(0).pieces;
    assert!(check_playable(&pieces).is_ok() && match_pieces(&pieces, &two).is_ok() && looseness(&pieces) < 1e-3);
}

#[test]
fn a_symmetric_shape_gets_a_symmetric_figure() {
    let figure = silhouette(&figures(request(TOADSTOOL, "classic", 1), 1)[0].pieces);
    let mirror = Pose::new(Point::new(2.0 * figure.centroid().x, 0.0), 0.0, true);
    assert!(share_outside(&figure, &figure.posed(mirror)) < 1e-4);
}

#[test]
fn the_same_seed_gives_the_same_figure_on_any_number_of_cores() {
    let alone = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let first = figures(request(DOG, "t-puzzle", 4), 2);
    assert_eq!(alone.install(|| figures(request(DOG, "t-puzzle", 4), 2)), first);
}

#[test]
fn other_sets_make_figures_too_even_curved_ones() {
    for set in ["pentominoes", "hexiamonds", "broken-heart"] {
        let Resemblance { pieces, covered, .. } = figures(request(DOG, set, 1), 1).remove(0);
        assert!(check_playable(&pieces).is_ok() && looseness(&pieces) < 1e-3 && covered > 0.7, "{set}: {covered}");
    }
}

#[test]
fn irregular_pieces_make_a_figure_of_a_symmetric_shape() {
    let pieces = figures(request(TOADSTOOL, "stomachion", 1), 1).remove(0).pieces;
    assert!(check_playable(&pieces).is_ok() && looseness(&pieces) < 1e-3);
}

#[test]
fn a_cancelled_search_and_too_many_pieces_give_nothing() {
    assert_eq!(Effort::UNLIMITED.until(|| true, |effort| request(DOG, "classic", 1).nearest(effort)), None);
    let many = vec![piece_set("classic"); 6].concat();
    assert_eq!(ResemblanceRequest::new(shape(DOG), &many, 1).nearest(Effort::UNLIMITED), None);
}
