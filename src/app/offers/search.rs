//! The jobs that each make one offer, and the one that makes a shape of letters.

use serde::{Deserialize, Serialize};

use crate::app::jobs::WorkerJob;
use crate::app::message::Message;
use crate::effort::Effort;
use crate::fit::{ResemblanceRequest, needs_more_pieces};
use crate::generate::cut_shape;
use crate::geometry::{Outline, Point};
use crate::import::shape_of_letters;
use crate::model::{Piece, drawn_silhouette};
use crate::solve::Difficulty;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Offer {
    pub pieces: Vec<Piece>,
    /// The figure as a player sees it.
    pub silhouette: Outline,
    /// The triangles of the silhouette, for painting.
    pub triangles: Vec<[Point; 3]>,
    pub kind: OfferKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OfferKind {
    /// A figure of the chosen piece set.
    Figure,
    /// A figure of two sets of tans, for a shape that has too much detail for one.
    TwoSets,
    /// The shape in newly cut pieces, with its difficulty rating.
    Cut(u8),
}

impl Offer {
    fn new(pieces: Vec<Piece>, kind: OfferKind) -> Self {
        let silhouette = drawn_silhouette(&pieces);
        Self { pieces, triangles: silhouette.triangles(), silhouette, kind }
    }
}

/// Searches for the figure of a piece set that is most like a shape.
#[derive(Serialize, Deserialize)]
pub struct FindLikeFigure {
    pub request: ResemblanceRequest,
    /// The kind of offer that `request` gives.
    pub kind: OfferKind,
    /// The request that is tried first if the shape needs more pieces than `request` has.
    pub with_two_sets: Option<ResemblanceRequest>,
}

impl WorkerJob for FindLikeFigure {
    type Output = Result<Offer, Message>;
    const USES_FILES: bool = false;

    fn run(self, effort: Effort<'_>) -> Self::Output {
        let Self { request, kind, with_two_sets } = self;
        let offer = |request: &ResemblanceRequest, kind| Some(Offer::new(request.nearest(effort)?.pieces, kind));
        with_two_sets
            .filter(|_| needs_more_pieces(&request.shape, &request.pieces))
            .and_then(|larger| offer(&larger, OfferKind::TwoSets))
            .or_else(|| offer(&request, kind))
            .ok_or(if request.earlier.is_empty() { Message::NoOffer } else { Message::NoOtherOffer })
    }
}

/// Cuts a shape into `count` new pieces.
#[derive(Serialize, Deserialize)]
pub struct CutShape {
    pub shape: Outline,
    pub count: usize,
    pub seed: u64,
}

impl WorkerJob for CutShape {
    type Output = Result<Offer, Message>;
    const USES_FILES: bool = false;

    fn run(self, effort: Effort<'_>) -> Self::Output {
        let Self { shape, count, seed } = self;
        let pieces = cut_shape(&shape, count, shape.centroid(), seed, effort).map_err(Message::Uncuttable)?;
        let rating = Difficulty::of(&pieces, effort).rating();
        Ok(Offer::new(pieces, OfferKind::Cut(rating)))
    }
}

/// Makes a shape of the letters of a text.
#[derive(Serialize, Deserialize)]
pub struct ShapeOfLetters {
    pub text: String,
}

impl WorkerJob for ShapeOfLetters {
    type Output = Result<Outline, Message>;
    const USES_FILES: bool = false;

    fn run(self, _effort: Effort<'_>) -> Self::Output {
        let Self { text } = self;
        shape_of_letters(&text).map_err(|cause| Message::NoShape(cause.into()))
    }
}
