//! A request's body: read up to a limit, or thrown away.

use std::pin::Pin;
use std::time::Duration;

use crate::protocol::Refusal;
use axum::body::{Body, Bytes, HttpBody as _};
use tokio::time::timeout;

/// Of a body that is not wanted: the most bytes that are taken, and the longest pause.
const SPARE: (usize, Duration) = (32 << 20, Duration::from_secs(1));

async fn next(body: &mut Body) -> Option<Result<Bytes, axum::Error>> {
    let frame = std::future::poll_fn(|context| Pin::new(&mut *body).poll_frame(context)).await?;
    Some(frame.map(|frame| frame.into_data().unwrap_or_default()))
}

/// One whose stated length is too large is refused at once.
pub async fn read(body: &mut Body, most: usize) -> Result<Bytes, Refusal> {
    let mut bytes = Vec::new();
    while (bytes.len() as u64).saturating_add(body.size_hint().lower()) <= most as u64 {
        let Some(part) = next(body).await else { return Ok(bytes.into()) };
        bytes.extend_from_slice(&part.map_err(|_| Refusal::Unreadable("it is cut short".to_owned()))?);
    }
    Err(Refusal::TooLarge(most))
}

/// Most clients read no refusal until they have sent all, and would see only a broken connection.
pub async fn discard(mut body: Body) {
    let mut taken = 0;
    while taken < SPARE.0
        && let Ok(Some(Ok(part))) = timeout(SPARE.1, next(&mut body)).await
    {
        taken += part.len();
    }
}
