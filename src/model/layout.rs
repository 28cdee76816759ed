//! Where pieces lie before the first move.

use super::{Moves, Piece, bounds, match_pieces, thickness};
use crate::geometry::{Point, Pose};

/// Board units between the tray and the left edge of the board.
const TRAY_MARGIN: f64 = 30.0;
const TRAY_ASPECT: f64 = 0.75;
const PIECE_SPACING: f64 = 0.45;

/// The pieces as `start` has them, where they are its pieces, and tidily laid out otherwise.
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

/// The pieces in rows at the left of the board, each lying on its longest edge, so that nothing
/// of how they were arranged shows.
pub fn tidy_layout(pieces: &[Piece], game_size: f64) -> Vec<Piece> {
    tidy_layout_for(pieces, Moves::ANY, game_size)
}

/// The same, as far as the moves can undo it.
pub fn tidy_layout_for(pieces: &[Piece], moves: Moves, game_size: f64) -> Vec<Piece> {
    let laid = in_rows(&pieces.iter().map(|piece| lying_flat(piece, moves)).collect::<Vec<Piece>>(), TRAY_ASPECT);
    let step = Point::new(TRAY_MARGIN, game_size / 2.0 - bounds(&laid).centre().y);
    laid.iter().map(|piece| piece.at(piece.pose.moved(step))).collect()
}

/// The pieces as they are turned, in rows that are about `aspect` times as wide as all of them are high.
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
