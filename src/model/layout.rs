//! Where pieces lie before the first move.

use super::{Moves, Piece, bounds, match_pieces, thickness};
use crate::geometry::{Point, Pose};

/// The distance, in board units, from the left edge of the board to the tray of waiting pieces.
const TRAY_MARGIN: f64 = 30.0;
/// The ratio of width to height that the tray of waiting pieces aims for.
const TRAY_ASPECT: f64 = 0.75;
/// The gap between pieces that are laid out in rows, as a share of their thickness.
const PIECE_SPACING: f64 = 0.45;

/// Lays out `pieces` for the start of a game: as in `start` if that has the same shapes, or else by [`tidy_layout`].
pub fn start_layout(pieces: &[Piece], start: &[Piece], game_size: f64) -> Vec<Piece> {
    match match_pieces(pieces, start) {
        Ok(partners) if pieces.len() == start.len() => {
            let place =
                |(piece, (partner, onto)): (&Piece, (usize, Pose))| piece.at(onto.inverse().then(start[partner].pose));
            pieces.iter().zip(partners).map(place).collect()
        }
        _ => tidy_layout(pieces, game_size),
    }
}

/// Lays out `pieces` in rows at the left of the board, each lying on its longest edge, so that nothing of their former
/// arrangement shows.
pub fn tidy_layout(pieces: &[Piece], game_size: f64) -> Vec<Piece> {
    tidy_layout_for(pieces, Moves::ANY, game_size)
}

/// Lays out `pieces` in rows at the left of the board, like [`tidy_layout`], but turns and flips them only where
/// `moves` lets the player undo that.
pub fn tidy_layout_for(pieces: &[Piece], moves: Moves, game_size: f64) -> Vec<Piece> {
    let laid = in_rows(&pieces.iter().map(|piece| lying_flat(piece, moves)).collect::<Vec<Piece>>(), TRAY_ASPECT);
    let step = Point::new(TRAY_MARGIN, game_size / 2.0 - bounds(&laid).centre().y);
    laid.iter().map(|piece| piece.at(piece.pose.moved(step))).collect()
}

/// Packs `pieces` into rows without turning them. The block of rows is about `aspect` times as wide as it is high.
pub fn in_rows(pieces: &[Piece], aspect: f64) -> Vec<Piece> {
    let (gap, mut laid) = (thickness(pieces) * PIECE_SPACING, pieces.to_vec());
    let sizes: Vec<Point> = laid.iter().map(|piece| piece.bounds().size() + Point::new(gap, gap)).collect();
    let area: f64 = sizes.iter().map(|size| size.x * size.y).sum();
    let width = sizes.iter().map(|size| size.x).fold((area * aspect).sqrt(), f64::max);

    let mut order: Vec<usize> = (0..laid.len()).collect();
    order.sort_by(|&a, &b| sizes[b].y.total_cmp(&sizes[a].y));
    // Where each row's next piece goes. A row's first piece is its tallest.
    let mut rows: Vec<Point> = Vec::new();
    let mut bottom = 0.0;
    for index in order {
        let size = sizes[index];
        let row = rows.iter().position(|next| next.x + size.x <= width).unwrap_or_else(|| {
            rows.push(Point::new(0.0, bottom));
            bottom += size.y;
            rows.len() - 1
        });
        laid[index].pose = laid[index].pose.moved(rows[row] - laid[index].bounds().min);
        rows[row].x += size.x;
    }
    laid
}

/// Returns `piece` at the origin, unflipped and lying on its longest straight edge, as far as `moves` allows.
fn lying_flat(piece: &Piece, moves: Moves) -> Piece {
    let side_up = if moves.may_flip && piece.pose.flipped { piece.pose.mirrored() } else { piece.pose };
    let longest = piece.shape.contour().sides().max_by(|a, b| a.length().total_cmp(&b.length()));
    let flat = longest.map_or(0.0, |edge| 180.0 - edge.step().degrees());
    let degrees = match () {
        () if !moves.may_turn => side_up.degrees,
        () if side_up.flipped => -flat,
        () => flat,
    };
    piece.at(Pose::new(Point::ZERO, degrees, side_up.flipped))
}
