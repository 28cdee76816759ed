//! A figure that a pupil has just handed in, and what has become of it.

use std::sync::Arc;

use crate::app::message::Message;
use crate::model::Puzzle;

#[derive(Clone, Debug)]
pub struct HandedIn {
    pub figure: Arc<Puzzle>,
    /// The receipt by which the server's answer is known to be about this figure.
    pub(in crate::app) receipt: String,
    /// What the pupil has typed as a title so far.
    pub title: String,
    /// Whether the server has taken the figure, or `None` until it has answered.
    pub answer: Option<Result<(), Message>>,
}
