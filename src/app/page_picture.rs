//! The picture of the imported page that is on show. A job decodes it, so a browser's page needs no JPEG decoder.

use std::sync::Arc;

use image::RgbaImage;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::jobs::{Job, Runner, finished};
use crate::effort::Effort;
use crate::format::bitmap;

#[derive(Serialize, Deserialize)]
pub(super) struct Decoded(#[serde(with = "bitmap::pixels")] Arc<RgbaImage>);

#[derive(Default)]
pub(super) struct PagePicture {
    jpeg: Vec<u8>,
    job: Option<Job<Option<Decoded>>>,
    decoded: Option<Decoded>,
}

impl PagePicture {
    /// None until this JPEG has been decoded.
    pub fn of(&mut self, jpeg: &[u8], runner: &Runner) -> Option<&Arc<RgbaImage>> {
        if self.jpeg != jpeg {
            *self = Self { jpeg: jpeg.to_vec(), job: Some(runner.send(ByteBuf::from(jpeg), decode)), decoded: None };
        }
        self.decoded = finished(&mut self.job).flatten().or(self.decoded.take());
        self.decoded.as_ref().map(|Decoded(picture)| picture)
    }
}

#[expect(clippy::needless_pass_by_value, reason = "a job owns its input")]
pub(super) fn decode(jpeg: ByteBuf, _effort: Effort<'_>) -> Option<Decoded> {
    bitmap::read(&jpeg).ok().map(|picture| Decoded(Arc::new(picture)))
}
