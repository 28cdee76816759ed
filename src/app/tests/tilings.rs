//! The grids and their morphs.

use proptest::prelude::*;

use super::Desk;
use super::player::Hands as _;
use crate::geometry::{Bounds, Cell, Point, Polygon, Tile, Tiling};
use crate::testing::{assert_near, repeatable};

const FIRST: Cell = Cell { row: 0, column: 0 };

fn tiles() -> impl Strategy<Value = Tile> {
    prop::sample::select(Tile::ALL.to_vec())
}

proptest! {
    #![proptest_config(repeatable(60))]

    /// The morph to the third tile starts before the morph to the second has ended.
    #[test]
    fn a_morph_has_no_gap_or_overlap_at_any_moment(
        tiles in [tiles(), tiles(), tiles()],
        (first_share, second_share) in (0.0..=1.0, prop_oneof![Just(0.0), 0.0..=1.0]),
        size in 20.0..200.0,
        probes in prop::collection::vec((-400.0..400.0, -400.0..400.0), 40),
    ) {
        let [first, second, third] = tiles.map(|tile| Tiling::new(tile, size));
        let tiling = first.blend(second, first_share).blend(third, second_share);
        for point in probes.into_iter().map(|(x, y)| Point::new(x, y)) {
            let around: Vec<Cell> = tiling.cells_over(Bounds::around(point, 2.0 * size)).collect();
            let holding: Vec<Cell> =
                around.iter().copied().filter(|&cell| tiling.polygon(cell).contains(point)).collect();
            prop_assert_eq!(holding.first().copied(), tiling.cell_at(point));
            prop_assert_eq!(holding.len(), 1);
            // Every side is some neighbour's side the other way round, so not even a hairline opens.
            let polygon = Polygon::new(tiling.corners(holding[0]));
            prop_assert!(polygon.signed_area() > 0.0 && polygon.contains(tiling.centre(holding[0])));
            for side in polygon.edges() {
                let sides = |cell: &Cell| Polygon::new(tiling.corners(*cell)).edges().collect::<Vec<_>>();
                let mut others = around.iter().flat_map(sides);
                prop_assert!(
                    others.any(|other| other.from.is_within(1e-9, side.to) && other.to.is_within(1e-9, side.from))
                );
            }
        }
    }
}

#[test]
fn cells_at_rest_are_regular_and_of_one_area() {
    for (tile, sides) in Tile::ALL.into_iter().zip([3, 4, 6]) {
        let tiling = Tiling::new(tile, 50.0);
        for cell in tiling.cells_over(Bounds::around(Point::ZERO, 120.0)) {
            let polygon = tiling.polygon(cell);
            assert_eq!((polygon.corners.len(), tiling.neighbours(cell).count()), (sides, sides));
            assert_near(polygon.signed_area(), 2500.0, 1e-6);
            polygon.edges().for_each(|side| assert_near(side.length(), polygon.perimeter() / sides as f64, 1e-9));
        }
    }
}

#[test]
fn the_first_triangle_points_up_and_the_first_column_of_hexagons_sits_low() {
    let (triangles, hexagons) = (Tiling::new(Tile::Triangle, 50.0), Tiling::new(Tile::Hexagon, 50.0));
    assert!(triangles.centre(FIRST).y > triangles.polygon(FIRST).bounds().centre().y);
    assert!(hexagons.centre(FIRST).y > hexagons.centre(Cell { row: 0, column: 1 }).y);
}

#[test]
fn a_morph_takes_300_milliseconds_and_pieces_dock_to_the_grid() {
    let mut desk = Desk::editing();
    desk.studio.tabs.editing.editor.set_tile(Some(Tile::Square), 0.0);
    desk.studio.tabs.editing.editor.set_tile(Some(Tile::Hexagon), 0.0);
    let seen = |now: f64| desk.studio.tabs.editing.editor.grid().tiling(now).unwrap();
    assert_eq!([seen(0.0), seen(0.3)], [Tile::Square, Tile::Hexagon].map(|tile| Tiling::new(tile, 50.0)));
    assert_eq!(seen(0.15).polygon(FIRST).corners.len(), 6);
    assert_ne!(seen(0.29), seen(0.3));

    desk.studio.tabs.editing.editor.set_tile(Some(Tile::Square), 0.0);
    desk.studio.tabs.editing.editor.set_cell_size(100.0).unwrap();
    desk.carry(5, Point::new(656.0, 443.0));
    assert!(desk.pieces()[5].pose.position.is_within(1e-6, Point::new(650.0, 450.0)));
    assert!(desk.studio.tabs.editing.editor.set_cell_size(0.0).is_err());
}
