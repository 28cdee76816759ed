//! Sends the app's HTTP requests on a desktop, each on a thread of its own.

use std::net::IpAddr;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use hyper_util::client::proxy::matcher::Matcher;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Proxy, http};

use crate::app::network::{Exchange, Request};
use crate::language::{Language, tr};

/// The size limit for the body of a response. A class's export is the largest.
const MAX_RESPONSE_BYTES: u64 = 512 << 20;

/// The HTTP client. It trusts the certificates that the system trusts. It follows no redirect, so a secret goes only to
/// the address that it is for.
static AGENT: LazyLock<Agent> = LazyLock::new(|| {
    #[expect(deprecated, reason = "ring has no post-quantum key exchange, but aws-lc-rs is far more C to build")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).unversioned_rustls_crypto_provider(provider);
    let config = Agent::config_builder().tls_config(tls.build()).http_status_as_error(false).max_redirects(0);
    config.timeout_connect(Some(Duration::from_secs(10))).timeout_global(Some(Duration::from_secs(90))).build().into()
});

/// Sends the request of `exchange` on a new thread, and calls `wake` once the exchange has its response or its error.
pub fn send_in_background(exchange: Arc<Exchange>, wake: impl FnOnce() + Send + 'static) {
    let language = Language::current();
    std::thread::spawn(move || {
        language.make_current();
        exchange.answer(fetch(&exchange.request).map_err(|error| match error {
            ureq::Error::Io(cause) => crate::storage::in_words(&cause),
            ureq::Error::HostNotFound => tr!("online-host-not-found").to_owned(),
            ureq::Error::ConnectionFailed => tr!("online-connect-failed").to_owned(),
            ureq::Error::Timeout(_) => tr!("online-timeout").to_owned(),
            other => other.to_string(),
        }));
        wake();
    });
}

/// Sends a request, and returns the status code and the body of its response.
fn fetch(Request { method, address, headers, body, .. }: &Request) -> Result<(u16, Vec<u8>), ureq::Error> {
    let request = http::Request::builder().method(*method).uri(address);
    let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, value));
    let mut response =
        if ["GET", "DELETE"].contains(method) { run(request.body(())?) } else { run(request.body(&body[..])?) }?;
    Ok((response.status().as_u16(), response.body_mut().with_config().limit(MAX_RESPONSE_BYTES).read_to_vec()?))
}

/// Sends `request` through the system's proxy, if any. The proxy settings are read anew for each request, since a
/// laptop changes networks.
fn run(request: http::Request<impl ureq::AsSendBody>) -> Result<http::Response<ureq::Body>, ureq::Error> {
    let proxy = proxy_for(request.uri(), &Matcher::from_system())?;
    AGENT.run(AGENT.configure_request(request).proxy(proxy).build())
}

/// Returns the proxy that `rules` give for `address`. This computer is never reached through a proxy.
fn proxy_for(address: &http::Uri, rules: &Matcher) -> Result<Option<Proxy>, ureq::Error> {
    let host = address.host().unwrap_or_default().trim_matches(['[', ']']);
    let is_local = host.eq_ignore_ascii_case("localhost") || host.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback());
    let Some(rule) = rules.intercept(address).filter(|_| !is_local) else { return Ok(None) };
    let without_login = Proxy::new(&rule.uri().to_string())?;
    // The rule gives its user name and password only as a Basic authorisation header.
    let login =
        rule.basic_auth().and_then(|header| STANDARD.decode(header.to_str().ok()?.strip_prefix("Basic ")?).ok());
    let login = String::from_utf8(login.unwrap_or_default()).unwrap_or_default();
    let Some((name, password)) = login.split_once(':') else { return Ok(Some(without_login)) };
    Proxy::builder(without_login.protocol())
        .host(without_login.host())
        .port(without_login.port())
        .username(name)
        .password(password)
        .build()
        .map(Some)
}

#[cfg(test)]
mod tests {
    use super::{Matcher, proxy_for};

    #[test]
    fn a_proxy_is_used_only_for_its_scheme_and_never_for_this_computer() {
        let proxy = |rules: &Matcher, address: &str| proxy_for(&address.parse().unwrap(), rules).unwrap();
        let secure =
            Matcher::builder().https("http://pupil:pass%20word@proxy.test:3128").no("school.test").build_lossy();
        let used = proxy(&secure, "https://example.org/").unwrap();
        assert_eq!(
            (used.host(), used.port(), used.username(), used.password()),
            ("proxy.test", 3128, Some("pupil"), Some("pass word"))
        );
        assert!(
            ["http://example.org/", "https://tangram.school.test/"]
                .iter()
                .all(|address| proxy(&secure, address).is_none())
        );
        let all = Matcher::builder().all("proxy.test:3128").build_lossy();
        assert!(proxy(&all, "http://example.org/").is_some());
        for address in ["http://127.0.0.1:8080/", "https://localhost/", "http://[::1]:8080/"] {
            assert!(proxy(&all, address).is_none(), "{address}");
        }
    }
}
