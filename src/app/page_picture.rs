//! The picture of the imported page that is on show. A job decodes it, so a browser's page needs no JPEG decoder.

use std::sync::Arc;

use image::RgbaImage;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::jobs::{Job, Runner, WorkerJob, finished};
use crate::effort::Effort;
use crate::format::bitmap;

#[derive(Serialize, Deserialize)]
pub(super) struct DecodedPicture(#[serde(with = "bitmap::pixels")] Arc<RgbaImage>);

#[derive(Default)]
pub(super) struct PagePicture {
    jpeg: Vec<u8>,
    job: Option<Job<Option<DecodedPicture>>>,
    decoded: Option<DecodedPicture>,
}

impl PagePicture {
    /// Returns the picture of `jpeg`, or `None` while a job is still decoding it or if it cannot be decoded.
    pub fn of(&mut self, jpeg: &[u8], runner: &Runner) -> Option<&Arc<RgbaImage>> {
        if self.jpeg != jpeg {
            *self = Self {
                jpeg: jpeg.to_vec(),
                job: Some(runner.send(DecodeJpeg { jpeg: ByteBuf::from(jpeg) })),
                decoded: None,
            };
        }
        self.decoded = finished(&mut self.job).flatten().or(self.decoded.take());
        self.decoded.as_ref().map(|DecodedPicture(picture)| picture)
    }
}

/// Decodes the JPEG picture of a page.
#[derive(Serialize, Deserialize)]
pub(super) struct DecodeJpeg {
    pub jpeg: ByteBuf,
}

impl WorkerJob for DecodeJpeg {
    type Output = Option<DecodedPicture>;
    const USES_FILES: bool = false;

    fn run(self, _effort: Effort<'_>) -> Self::Output {
        let Self { jpeg } = self;
        bitmap::read(&jpeg).ok().map(|picture| DecodedPicture(Arc::new(picture)))
    }
}
