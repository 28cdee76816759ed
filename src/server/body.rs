//! Reading a request's body up to a limit, or discarding it.

use std::pin::Pin;
use std::time::Duration;

use crate::protocol::Refusal;
use axum::body::{Body, Bytes, HttpBody as _};
use tokio::time::timeout;

/// The most bytes that are read from an unwanted request body before the server gives up on it.
const MAX_DISCARDED_BYTES: usize = 32 << 20;
/// The longest wait for the next chunk of an unwanted request body.
const MAX_DISCARD_PAUSE: Duration = Duration::from_secs(1);

async fn next_chunk(body: &mut Body) -> Option<Result<Bytes, axum::Error>> {
    let frame = std::future::poll_fn(|context| Pin::new(&mut *body).poll_frame(context)).await?;
    Some(frame.map(|frame| frame.into_data().unwrap_or_default()))
}

/// Reads a whole request body of at most `max_bytes`. A body whose stated length is too large is refused at once.
pub async fn read(body: &mut Body, max_bytes: usize) -> Result<Bytes, Refusal> {
    let mut bytes = Vec::new();
    while (bytes.len() as u64).saturating_add(body.size_hint().lower()) <= max_bytes as u64 {
        let Some(chunk) = next_chunk(body).await else { return Ok(bytes.into()) };
        bytes.extend_from_slice(&chunk.map_err(|_| Refusal::CutShort)?);
    }
    Err(Refusal::TooLarge(max_bytes))
}

/// Reads and drops the rest of a refused request's body. Most clients read no response until they have sent the whole
/// request, and would otherwise see only a broken connection.
pub async fn discard(mut body: Body) {
    let mut discarded = 0;
    while discarded < MAX_DISCARDED_BYTES
        && let Ok(Some(Ok(chunk))) = timeout(MAX_DISCARD_PAUSE, next_chunk(&mut body)).await
    {
        discarded += chunk.len();
    }
}
