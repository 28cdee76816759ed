//! The sets of pieces that a worksheet's figures need, each once.

use std::cmp::Reverse;

use crate::language::tr;
use crate::model::{
    Colour, Piece, PieceSet, Puzzle, by_shape, match_pieces, tidy_layout, total_area, with_fixed_colours,
};
use crate::picture::square::as_square;

pub(super) struct CutoutSet {
    pub name: String,
    /// The pieces, arranged as they are printed for cutting out.
    pub pieces: Vec<Piece>,
    /// How many of the pieces, from the first on, make the set itself. The rest are extra copies.
    pub count: usize,
}

impl CutoutSet {
    fn new(name: String, pieces: Vec<Piece>) -> Self {
        Self { name, count: pieces.len(), pieces }
    }

    /// The side, in board units, of a square with the area of the set without its extra copies.
    pub fn side(&self) -> f64 {
        total_area(&self.pieces[..self.count]).sqrt()
    }
}

/// The side, in board units, of a square with the area of the whole set that the pieces of `puzzle` are taken from.
pub fn side_of_set(puzzle: &Puzzle, sets: &[PieceSet]) -> f64 {
    match with_extra_copies(&[puzzle], sets) {
        Some(cutouts) => cutouts.side(),
        None => total_area(whole_set(&loose_pieces(puzzle), sets)).sqrt(),
    }
}

/// Returns the classic set with the extra copies of its pieces that any of the tasks among `puzzles` needs, so that
/// a whole lesson is played with pieces of one size. Returns `None` if no task needs any.
fn with_extra_copies(puzzles: &[&Puzzle], sets: &[PieceSet]) -> Option<CutoutSet> {
    let classic = sets.first()?;
    let mut all = with_fixed_colours(&classic.pieces);
    let tan_like = |piece: &Piece| classic.pieces.iter().position(|tan| tan.shape.pose_onto(&piece.shape).is_some());
    for task in puzzles.iter().filter(|puzzle| puzzle.is_task() || puzzle.task.has_measures) {
        let pieces = loose_pieces(task);
        let Some(tans) = pieces.iter().map(tan_like).collect::<Option<Vec<usize>>>() else { continue };
        while let Err(unmatched) = match_pieces(&pieces, &all) {
            all.push(all[tans[unmatched]].clone());
        }
    }
    let (name, count) = (tr!("sheet-extra-copies", set = classic.title), classic.pieces.len());
    (all.len() > count).then(|| CutoutSet { name, pieces: tidy_layout(&all, 0.0), count })
}

/// Whether `piece` of `puzzle` is among those to cut out. The given half of a mirror task is only printed, so that
/// one set is enough to build the other half.
pub(super) fn is_loose(piece: &Piece, puzzle: &Puzzle) -> bool {
    !(puzzle.task.is_mirror && piece.is_given)
}

/// The pieces that must be cut out for `puzzle`, spare ones too.
fn loose_pieces(puzzle: &Puzzle) -> Vec<Piece> {
    puzzle.pieces.iter().chain(&puzzle.task.spares).filter(|piece| is_loose(piece, puzzle)).cloned().collect()
}

/// The pieces of the first of the `sets` that includes `pieces` at their size, if it has more. Otherwise `pieces`.
fn whole_set<'a>(pieces: &'a [Piece], sets: &'a [PieceSet]) -> &'a [Piece] {
    let holding = sets.iter().find(|set| match_pieces(pieces, &set.pieces).is_ok());
    holding.filter(|set| set.pieces.len() > pieces.len()).map_or(pieces, |set| &set.pieces)
}

/// Returns the sets that must be cut out for `puzzles`, and for each puzzle the index of its set, of which it may use
/// only some pieces. `sets` are the known sets, the classic one first.
pub(super) fn cutouts_for(puzzles: &[&Puzzle], sets: &[PieceSet]) -> (Vec<CutoutSet>, Vec<usize>) {
    let (mut needed, mut chosen): (Vec<CutoutSet>, _) =
        (Vec::from_iter(with_extra_copies(puzzles, sets)), vec![0; puzzles.len()]);
    let loose: Vec<Vec<Piece>> = puzzles.iter().map(|puzzle| loose_pieces(puzzle)).collect();
    let mut order: Vec<usize> = (0..puzzles.len()).collect();
    order.sort_by_key(|&index| Reverse(loose[index].len()));
    for index in order {
        let pieces = &loose[index];
        let is_among = |others: &[Piece]| match_pieces(pieces, others).is_ok();
        chosen[index] = needed.iter().position(|cutouts| is_among(&cutouts.pieces)).unwrap_or(needed.len());
        if chosen[index] < needed.len() {
            continue;
        }
        if let Some(classic) = sets.first().filter(|classic| is_among(&classic.pieces)) {
            // The tans make a square, which takes the fewest cuts.
            needed.push(CutoutSet::new(classic.title.clone(), as_square(&classic.pieces)));
        } else {
            let pieces = whole_set(pieces, sets);
            let title = sets.iter().find(|set| set.describes(pieces)).map(|set| &set.title);
            let title = title.filter(|&title| needed.iter().all(|cutouts| cutouts.name != *title));
            let name = title.cloned().unwrap_or_else(|| tr!("sheet-figure-pieces", number = index + 1));
            // Other pieces lie apart, so that their page gives no figure away.
            let pieces =
                if puzzles[index].task.spares.is_empty() { pieces.to_vec() } else { by_shape(pieces.to_vec()) };
            needed.push(CutoutSet::new(name, tidy_layout(&pieces, 0.0)));
        }
    }
    for (index, cutouts) in needed.iter_mut().enumerate() {
        let users = loose.iter().zip(&chosen).filter(|&(_, &set)| set == index);
        if let Some(pieces) = in_shared_colours(&cutouts.pieces, users.map(|(pieces, _)| &pieces[..])) {
            cutouts.pieces = pieces;
        }
    }
    (needed, chosen)
}

/// Returns `set` in the colours that the author gave to the pieces of `figures`. Returns `None` if one of them has no
/// colours, or if no one set has the colours of them all.
fn in_shared_colours<'a>(set: &[Piece], figures: impl Iterator<Item = &'a [Piece]>) -> Option<Vec<Piece>> {
    let mut colours: Vec<Option<Colour>> = vec![None; set.len()];
    for pieces in figures {
        pieces.iter().find_map(|piece| piece.colour)?;
        let mut is_taken = vec![false; set.len()];
        for (index, piece) in pieces.iter().enumerate() {
            let colour = Some(piece.colour_at(index));
            let with_colour = |wanted: Option<Colour>| {
                let mut free = (0..set.len()).filter(|&other| !is_taken[other] && colours[other] == wanted);
                free.find(|&other| set[other].shape.pose_onto(&piece.shape).is_some())
            };
            let partner = with_colour(colour).or_else(|| with_colour(None))?;
            (colours[partner], is_taken[partner]) = (colour, true);
        }
    }
    Some(
        set.iter()
            .zip(colours)
            .map(|(piece, colour)| Piece { colour: colour.or(piece.colour), ..piece.clone() })
            .collect(),
    )
}
