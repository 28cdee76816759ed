//! The files of the site.

use std::io::Read as _;

use super::Server;
use crate::storage::on_disk;
use crate::testing::put;

#[test]
fn text_is_compressed_a_versions_files_are_kept_for_good_and_nothing_outside_is_served() {
    let server = Server::private();
    let (site, script) = (on_disk(server.folder.path()).join("site"), "let tans = 7;\n".repeat(200));
    for name in ["index.html", "app-1f/main.js", "app-1f/page-program.bin", ".hidden"] {
        put(site.join(name), &script);
    }
    let get = |path: &str| server.send("GET", path, &[("Accept-Encoding", "gzip")], &[]);
    let (page, main, program) = (get(""), get("app-1f/main.js"), get("app-1f/page-program.bin"));
    let mut unpacked = String::new();
    flate2::read::GzDecoder::new(&main.bytes[..]).read_to_string(&mut unpacked).unwrap();
    assert_eq!((unpacked, &program.bytes[..]), (script.clone(), script.as_bytes()));
    let with_brotli = server.send("GET", "app-1f/main.js", &[("Accept-Encoding", "gzip, deflate, br")], &[]);
    assert!(with_brotli.headers["content-encoding"] == "br" && with_brotli.bytes.len() < main.bytes.len());
    assert_eq!(main.headers["content-type"], "text/javascript");
    assert_eq!(main.headers["cache-control"], "public, max-age=31536000, immutable");
    assert_eq!((page.status, page.headers["cache-control"].to_str().unwrap()), (200, "no-cache"));
    server.send("GET", "", &[("If-Modified-Since", page.headers["last-modified"].to_str().unwrap())], &[]).is(304);
    assert_eq!(get("app-2e/main.js").headers["cache-control"], "no-cache");
    assert_eq!(get("api/v1/health").headers["cache-control"], "no-store");
    for path in ["/.hidden", "/%2ehidden", "/../server/tangram.sqlite", "/app-1f/%2e%2e/%2e%2e/server/tangram.sqlite"] {
        let answer = server.raw(&format!("GET {path} HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n"));
        assert!(answer.starts_with("HTTP/1.1 404"), "{path}: {answer}");
    }
}
