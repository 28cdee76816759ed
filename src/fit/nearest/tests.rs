use super::{Resemblance, ResemblanceRequest};
use crate::effort::Effort;
use crate::geometry::{Outline, Point, Pose, off_multiple};
use crate::model::{Piece, check_playable, looseness, match_pieces, silhouette, total_area};
use crate::testing::{DOG, TOADSTOOL, piece_set, shape};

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
fn figures_are_different_docked_upright_in_one_part_and_without_a_crack() {
    let found = figures(request(DOG, "classic", 1), 3);
    for Resemblance { pieces, covered, .. } in &found {
        let outline = silhouette(pieces);
        assert!(check_playable(pieces).is_ok() && match_pieces(pieces, &piece_set("classic")).is_ok());
        assert!(looseness(pieces) < 1e-3 && *covered > 0.75, "{covered}");
        assert!(
            pieces.iter().flat_map(Piece::sides).all(|side| off_multiple(side.step().degrees(), 45.0).abs() < 1e-3)
        );
        assert_eq!((outline.offset(-0.5).parts().len(), outline.offset(4.0).rings.len()), (1, 1));
    }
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
    assert_eq!(
        figure.without(&figure.without(&crate::geometry::Polygon::new(knees.corners()).into())).parts().len(),
        2
    );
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
fn a_cancelled_search_and_too_many_pieces_give_nothing() {
    assert_eq!(Effort::UNLIMITED.until(|| true, |effort| request(DOG, "classic", 1).nearest(effort)), None);
    let many = vec![piece_set("classic"); 6].concat();
    assert_eq!(ResemblanceRequest::new(shape(DOG), &many, 1).nearest(Effort::UNLIMITED), None);
}
