//! Routing each request to the API or to a file of the site, and the headers and compression that all responses share.

use std::sync::Arc;

use axum::Router;
use axum::extract::rejection::RawPathParamsRejection;
use axum::extract::{RawPathParams, Request};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS};
use axum::http::{Extensions, HeaderMap, HeaderValue, StatusCode, Uri, Version};
use axum::middleware::{Next, from_fn};
use axum::response::{IntoResponse as _, Response};
use axum::routing::{MethodFilter, any, get, on};
use tower_http::CompressionLevel;
use tower_http::compression::predicate::SizeAbove;
use tower_http::compression::{CompressionLayer, Predicate as _};
use tower_http::services::ServeDir;

use super::call::{JSON, refusal_response};
use super::gate::handle;
use super::routes::ROUTES;
use super::state::ServerState;
use crate::library::SiteFiles;
use crate::protocol::{API, Refusal, Thing};

/// The level of Brotli, or of gzip for a browser that does not take Brotli.
const COMPRESSION_LEVEL: i32 = 4;
const MIN_BYTES_TO_COMPRESS: u64 = 1024;
const NO_SITE: &str =
    "This Tangram server has no site, so only the desktop app can use it. Start it with --site DIR.\n";

pub fn router(state: &Arc<ServerState>, site: Option<&SiteFiles>) -> Router {
    let mut router = Router::new();
    for (route, method) in
        ROUTES.iter().filter_map(|route| Some((route, MethodFilter::try_from(route.method.clone()).ok()?)))
    {
        let state = Arc::clone(state);
        let handler = move |path_parameters: Result<RawPathParams, RawPathParamsRejection>, request: Request| {
            let path_parameters = path_parameters.iter().flatten().map(|(_, value)| value.to_owned()).collect();
            handle(state, route, path_parameters, request)
        };
        router = router.route(&format!("/{API}{}", route.path), on(method, handler));
    }
    let router = router
        .method_not_allowed_fallback(async || refusal_response(Refusal::OtherMethod, None))
        .route("/api/{*rest}", any(async || refusal_response(Refusal::Missing(Thing::Route), None)));
    let router = match site {
        Some(SiteFiles::BuiltIn) => router.fallback_service(get(async |address: Uri| built_in_file(address.path()))),
        Some(SiteFiles::Folder(folder)) => router.fallback_service(ServeDir::new(folder.to_string())),
        None => router.fallback((StatusCode::NOT_FOUND, NO_SITE)),
    };
    let compression = CompressionLayer::new().quality(CompressionLevel::Precise(COMPRESSION_LEVEL));
    router
        .layer(from_fn(add_response_headers))
        .layer(compression.compress_when(SizeAbove::new(MIN_BYTES_TO_COMPRESS).and(is_text)))
}

fn built_in_file(path: &str) -> Response {
    let name = Some(path.trim_start_matches('/')).filter(|name| !name.is_empty()).unwrap_or("index.html");
    let kind = mime_guess::from_path(name).first_raw().unwrap_or("application/octet-stream");
    SiteFiles::built_in_file(name)
        .map(|bytes| ([(CONTENT_TYPE, kind)], bytes))
        .ok_or(StatusCode::NOT_FOUND)
        .into_response()
}

/// Whether a response is text or JSON, and so worth compressing. The programs, pictures and packs are compressed
/// already.
fn is_text(_: StatusCode, _: Version, headers: &HeaderMap, _: &Extensions) -> bool {
    let kind = headers.get(CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
    kind.is_some_and(|kind| kind.starts_with("text/") || kind == JSON)
}

/// Middleware that adds the caching and security headers, and answers 404 for the site's hidden files. Files in an
/// `app-…` folder may be cached for good, because the folder's name changes whenever its contents do.
async fn add_response_headers(request: Request, next: Next) -> Response {
    let path = percent_encoding::percent_decode_str(request.uri().path()).decode_utf8_lossy().into_owned();
    let (is_api, is_hidden) = (path.starts_with("/api/"), path.contains("/."));
    let mut response =
        if is_hidden && !is_api { StatusCode::NOT_FOUND.into_response() } else { next.run(request).await };
    let cache_control = match response.status() {
        _ if is_api => "no-store",
        StatusCode::OK | StatusCode::NOT_MODIFIED if path.starts_with("/app-") => "public, max-age=31536000, immutable",
        _ => "no-cache",
    };
    for (name, value) in
        [(CACHE_CONTROL, cache_control), (X_CONTENT_TYPE_OPTIONS, "nosniff"), (REFERRER_POLICY, "no-referrer")]
    {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
