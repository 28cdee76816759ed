//! The time and memory that reading a file takes, within the limits and past them:
//! `cargo bench --no-default-features --features benchmarks --bench imports [-- figures|limits]`.

mod support;

use std::io::Read;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use flate2::Compression;
use flate2::read::{GzEncoder, ZlibEncoder};
use image::{Rgb, RgbImage};
use support::{Table, Timings, format_time, is_wanted, peak_megabytes, shipped, target_cell, timed};
use tangram::internals::effort::Effort;
use tangram::internals::format::{FormatError, limits, pages};
use tangram::internals::geometry::Point;
use tangram::internals::import::{Document, scanned};
use tangram::internals::storage::on_disk;

const TAN: &str = include_str!("../tests/fixtures/two.tan");
const PCS: &str = include_str!("../tests/fixtures/tans.pcs");
const GTANS: &str = include_str!("../tests/fixtures/two.figures");
const TRIANGLE: &str = r#"<point x="0" y="0"/><point x="0" y="9"/><point x="9" y="0"/>"#;
/// The environment variable that names a file for a child process of this benchmark to open. The child's peak memory is
/// then due to that file alone.
const OPEN_FILE_VARIABLE: &str = "TANGRAM_BENCH_OPEN";

type Failure = Box<dyn std::error::Error>;

fn main() -> Result<(), Failure> {
    if let Some(path) = std::env::var_os(OPEN_FILE_VARIABLE) {
        let answer = open(path.as_ref()).map_or_else(|fault| fault.cause.to_string(), |count| format!("{count} read"));
        println!("{} {answer}", peak_megabytes().unwrap_or_default());
        return Ok(());
    }
    if is_wanted("figures") {
        println!("{}", growth());
    }
    if is_wanted("limits") {
        println!("{}", refusals()?);
    }
    Ok(())
}

/// Measures how the time to import a file grows with its number of figures. Each file repeats a fixture's two figures.
fn growth() -> Table {
    let data = shipped().data;
    let body = |text: &str, heading: usize| text.lines().skip(heading).collect::<Vec<_>>().join("\n") + "\n";
    let mut table =
        Table::new("Reading and fitting a file", ["Format", "Figures", "Median", "Times the last", "Target"]);
    for (format, start, body) in
        [(".tan", "100\nTANS.PCS\n", body(TAN, 3)), (".figures", "gTans v1.0 ", body(GTANS, 1))]
    {
        let mut last: Option<Duration> = None;
        for count in [limits::FIGURES / 100, limits::FIGURES / 10, limits::FIGURES] {
            let file = format!("{start}{count}\n{}", body.repeat(count / 2));
            let import = || {
                let all = Document::read_all(file.as_bytes(), &|_| Ok(PCS.into())).unwrap_or_default();
                let fitted = all.into_iter().flat_map(|figure| figure.into_puzzle(&data.sets, Effort::UNLIMITED));
                assert_eq!(fitted.count(), count);
            };
            let timings: Timings = (0..3).map(|_| processor_time(import)).collect();
            let ratio = last.replace(timings.median()).map(|last| timings.median().div_duration_f64(last));
            let verdict = ratio.map(|ratio| [format!("{ratio:.1}"), target_cell("about 10", ratio <= 12.0)]);
            let cells = [format.to_owned(), count.to_string(), format_time(timings.median())];
            table.add(cells.into_iter().chain(verdict.unwrap_or_default()));
        }
    }
    table
}

/// Returns the processor time that this thread spends on `work`, or the elapsed time if the system does not report
/// that.
fn processor_time(work: impl FnOnce()) -> Duration {
    let used = || {
        // The kernel updates the thread's count when the thread yields.
        std::thread::yield_now();
        let statistics = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
        statistics.split(' ').next()?.parse().ok().map(Duration::from_nanos)
    };
    let (before, ((), time)) = (used(), timed(work));
    before.zip(used()).map_or(time, |(before, after)| after.saturating_sub(before))
}

/// Reads the file at `path`, and returns how many figures it has.
fn open(path: &Path) -> Result<usize, FormatError> {
    let bytes = on_disk(path).read().map_err(|error| error.fault)?;
    if pages::is_picture(&bytes) {
        return Ok(scanned(&bytes, shipped().data.classic(), 1000.0, Effort::UNLIMITED)?.0.len());
    }
    let set = format!("100\n256\n{}", "-\n0 0 0 0\n3\n0 0\n0 9\n9 0\n".repeat(limits::PIECES));
    let all = Document::find_all(&bytes, &|_| Ok(set.clone().into()), &shipped().data.sets, Effort::UNLIMITED)?.0;
    all.into_iter().try_fold(0, |count, figure| figure.into_pieces().map(|_| count + 1))
}

/// Returns a file of the largest allowed size, made of `start`, many repeats of `middle`, and `end`.
fn largest_file(start: &str, middle: &str, end: &str) -> Vec<u8> {
    let room = limits::FILE_BYTES as usize - start.len() - end.len();
    [start, &middle.repeat(room / middle.len()), end].concat().into()
}

/// Returns the XML of a puzzle that has one piece fewer than the limit, each with the most corners allowed. `first` is
/// inserted before the list of pieces, and `last` at the end of that list.
fn largest_puzzle(first: &str, last: &str) -> Vec<u8> {
    let point = |step: u32| {
        let Point { x, y } = Point::heading(0.36 * f64::from(step)) * 900.0;
        format!("<point x=\"{x:.6}\" y=\"{y:.6}\"/>\n")
    };
    let piece = format!("<entity><polygon>{}</polygon></entity>", (0..1000).map(point).collect::<String>());
    format!("<tangram-game>{first}<entity-list>{}{last}</entity-list></tangram-game>", piece.repeat(255)).into()
}

/// Returns named files that each break a limit as late as they can, or at the greatest cost.
fn past_the_limits() -> impl Iterator<Item = (&'static str, Vec<u8>)> {
    const ROOT: &str = "<tangram-game>";
    fn piece(transform: &str, triangles: usize) -> String {
        format!("<entity>{transform}<polygon>{}</polygon></entity>", TRIANGLE.repeat(triangles))
    }
    fn tan(count: usize, line_end: &str) -> Vec<u8> {
        let figure = format!("-{line_end}{}", format!("1 1 1 1 1 1{line_end}").repeat(limits::PIECES));
        largest_file(&format!("100\nmany.pcs\n{count}\n"), &figure, "")
    }
    fn uses() -> Vec<u8> {
        let level =
            |depth: u32| format!("<g id=\"g{}\">{}</g>", depth + 1, format!("<use href=\"#g{depth}\"/>").repeat(9));
        format!("<svg><g id=\"g0\" style=\"{}\"/>{}</svg>", "a:b;".repeat(999), (0..20).map(level).collect::<String>())
            .into()
    }
    fn pack(entries: usize, size: usize) -> Vec<u8> {
        zipped((0..entries).map(|_| vec![b' '; size]))
    }
    fn zipped(files: impl Iterator<Item = Vec<u8>>) -> Vec<u8> {
        let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        let written = files.enumerate().try_for_each(|(number, bytes)| {
            zip.start_file(format!("{number:06}.xml"), zip::write::SimpleFileOptions::default())?;
            std::io::Write::write_all(&mut zip, &bytes)
        });
        written.ok().and_then(|()| zip.finish().ok()).unwrap_or_default().into_inner()
    }
    fn pdf(pages: usize, keys: &str, stream: &[u8]) -> Vec<u8> {
        let page = |object: usize| {
            format!("{object} 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]/Contents 3 0 R>>endobj\n")
        };
        let (kids, all): (String, String) =
            (4..4 + pages).map(|object| (format!("{object} 0 R "), page(object))).unzip();
        let tree = format!(
            "1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[{kids}]/Count {pages}>>endobj"
        );
        let start = format!("%PDF-1.4\n{tree}\n{all}3 0 obj<</Length {}{keys}>>stream\n", stream.len());
        [start.as_bytes(), stream, b"\nendstream endobj\ntrailer<</Root 1 0 R>>\n%%EOF"].concat()
    }
    fn spaces(count: u64) -> std::io::Take<std::io::Repeat> {
        std::io::repeat(b' ').take(count)
    }
    fn read_all_bytes(mut reader: impl Read) -> Vec<u8> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).map(|_| bytes).unwrap_or_default()
    }
    type Maker = fn() -> Vec<u8>;
    let all: [(&str, Maker); 27] = [
        ("4001 shapes, SVG", || format!("<svg>{}</svg>", r#"<circle r="1"/>"#.repeat(4001)).into()),
        (".svgz, unpacked", || read_all_bytes(GzEncoder::new(spaces(1 << 30), Compression::fast()))),
        ("301 pages, PDF", || pdf(301, "", b"")),
        ("a picture in a PDF", || pdf(1, "/Width 10001/Height 10000", b"")),
        ("a PDF, unpacked", || {
            pdf(1, "/Filter/FlateDecode", &read_all_bytes(ZlibEncoder::new(spaces(1 << 30), Compression::fast())))
        }),
        ("65535 x 65535, .gif", || {
            b"GIF89a\xff\xff\xff\xff\0\0\0,\0\0\0\0\xff\xff\xff\xff\x80\0\0\0\0\0\0\x02\0;".to_vec()
        }),
        ("32 MiB and a byte", || vec![b' '; limits::FILE_BYTES as usize + 1]),
        ("257 pieces, XML", || largest_puzzle("", &piece("", 1).repeat(2))),
        ("257 pieces, SVG", || {
            let path = format!("<path d=\"M0 0{}\"/>", " l1.25 1.125".repeat(9990));
            format!("<svg>{}</svg>", path.repeat(257)).into()
        }),
        ("corners of a piece", || largest_puzzle("", &piece("", 334))),
        ("corners of an outline", || largest_file("<svg><path d=\"M0 0", " l1 1", "\"/></svg>")),
        ("a scale", || largest_puzzle("", &piece("<transform scale=\"900000\"/>", 1))),
        ("the verifier's buffer", || largest_puzzle("<parameters horizontal=\"4097\"/>", "")),
        ("a coordinate, after unknown elements", || {
            let far = r#"<entity><polygon><point x="1e7" y="0"/></polygon></entity>"#;
            format!("{ROOT}{}<entity-list>{far}</entity-list></tangram-game>", "<a/>".repeat(990_000)).into()
        }),
        ("the last of 20,000 in a pack", || {
            let apart = (0..7).map(|place| piece(&format!("<transform translatex=\"{place}000\"/>"), 1));
            let puzzle = format!("{ROOT}<entity-list>{}</entity-list></tangram-game>", apart.collect::<String>());
            zipped(
                (0..limits::FIGURES)
                    .map(|number| if number + 1 < limits::FIGURES { puzzle.clone().into() } else { b"<".into() }),
            )
        }),
        ("nesting", || largest_file("", "<a>", "")),
        ("elements", || largest_file(ROOT, &("<a> ".repeat(60) + &" </a>".repeat(60)), "")),
        ("entities", || largest_file(&format!("<!DOCTYPE a [<!ENTITY a \"{}\">]>{ROOT}", "x".repeat(99)), "&a;", "")),
        ("`use` of `use`", uses),
        ("figures, .figures", || {
            largest_file("gTans v1.0 1\n", &format!("1 1 1\n{}", "p 0 0 1.5 1.5 0\n".repeat(7)), "")
        }),
        ("puzzles in a pack", || pack(limits::PACK_ENTRIES, 9)),
        ("entries in a pack", || pack(3 * limits::PACK_ENTRIES, 0)),
        ("a pack, unpacked", || pack(9, 30 << 20)),
        ("figures, .tan", || tan(limits::FIGURES + 1, "\n")),
        (".tan, cut short", || tan(limits::FIGURES, "\n")),
        (".tan, cut short, CR LF", || tan(limits::FIGURES, "\r\n")),
        ("XML, cut short, Windows-1252", || {
            [ROOT.as_bytes(), &b"\x80".repeat(limits::FILE_BYTES as usize - 99)].concat()
        }),
    ];
    all.into_iter().map(|(case, make)| (case, make()))
}

fn refusals() -> Result<Table, Failure> {
    let folder = tempfile::tempdir()?;
    let mut table = Table::new("At the limits", ["File", "Size", "Time", "Peak memory", "Target"]);
    let mut measure = |case: &str, path: &Path, is_refused: bool| -> Result<(), Failure> {
        let mut command = Command::new(std::env::current_exe()?);
        let mut runs: Vec<_> = (0..3).map(|_| timed(|| command.env(OPEN_FILE_VARIABLE, path).output())).collect();
        runs.sort_by_key(|&(_, time)| time);
        let (output, time) = runs.swap_remove(1);
        let output = String::from_utf8(output?.stdout)?;
        let (megabytes, answer) = output.trim().split_once(' ').ok_or("no answer")?;
        assert_eq!(!answer.ends_with(" read"), is_refused, "{case}: {answer}");
        let (megabytes, size): (f64, _) = (megabytes.parse()?, path.metadata()?.len() as f64 / 1e6);
        let is_met = time <= Duration::from_secs(1) && megabytes <= 200.0;
        let target = if is_refused { target_cell("1 s, 200 MB", is_met) } else { "none: it is traced".to_owned() };
        table.add([case.to_owned(), format!("{size:.1} MB"), format_time(time), format!("{megabytes:.0} MB"), target]);
        Ok(())
    };
    for (case, bytes) in past_the_limits() {
        let path = folder.path().join("file");
        std::fs::write(&path, bytes)?;
        measure(case, &path, true)?;
    }
    for width in [10_001, 10_000] {
        let is_ink = |x: u32, y: u32| x > 2000 && y > 2000 && x + y < 10_000;
        let picture = RgbImage::from_fn(width, 10_000, |x, y| Rgb([if is_ink(x, y) { 30 } else { 230 }; 3]));
        for ending in ["png", "jpg"] {
            let path = folder.path().join(format!("picture.{ending}"));
            picture.save(&path)?;
            measure(&format!("{width} x 10000, .{ending}"), &path, width > 10_000)?;
        }
    }
    let path = folder.path().join("picture.png");
    std::fs::File::options().write(true).open(&path)?.set_len(path.metadata()?.len() - 1000)?;
    measure("10000 x 10000, .png, cut short", &path, true)?;
    Ok(table)
}
