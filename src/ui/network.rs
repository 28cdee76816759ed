//! Carries the app's requests on a desktop, each on a thread of its own.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, http};

use crate::app::network::{Exchange, Request};

/// Of a response. A class's export is the largest.
const MOST_BYTES: u64 = 512 << 20;

/// It trusts whom the computer trusts. It follows no redirect, so a secret goes only to the address that it is for.
static AGENT: LazyLock<Agent> = LazyLock::new(|| {
    #[expect(deprecated, reason = "the other provider, which resists quantum computers too, is far more C to build")]
    let ciphers = Arc::new(rustls::crypto::ring::default_provider());
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).unversioned_rustls_crypto_provider(ciphers);
    let config = Agent::config_builder().tls_config(tls.build()).http_status_as_error(false).max_redirects(0);
    config.timeout_connect(Some(Duration::from_secs(10))).timeout_global(Some(Duration::from_secs(90))).build().into()
});

/// `wake` is called once the exchange has its response.
pub fn carry(exchange: Arc<Exchange>, wake: impl FnOnce() + Send + 'static) {
    std::thread::spawn(move || {
        exchange.answer(fetch(&exchange.request).map_err(|error| match error {
            ureq::Error::Io(cause) => crate::storage::in_words(&cause),
            other => other.to_string(),
        }));
        wake();
    });
}

fn fetch(Request { method, address, headers, body }: &Request) -> Result<(u16, Vec<u8>), ureq::Error> {
    let request = http::Request::builder().method(*method).uri(address);
    let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, value));
    let mut response = if ["GET", "DELETE"].contains(method) {
        AGENT.run(request.body(())?)
    } else {
        AGENT.run(request.body(&body[..])?)
    }?;
    Ok((response.status().as_u16(), response.body_mut().with_config().limit(MOST_BYTES).read_to_vec()?))
}
