//! Cut lines as DXF of release 12, which every cutter's software reads. It is only written.

use super::xml::decimal;
use crate::geometry::Polygon;

/// Each ring is a closed polyline on the named layer. Lengths are in millimetres, down from the top of a sheet of
/// this height; the file's run up from its foot.
pub fn write<'a>(rings: impl Iterator<Item = (&'static str, &'a Polygon)>, height: f64) -> String {
    let mut text = String::new();
    let mut add = |pairs: &[(u8, &str)]| text.extend(pairs.iter().map(|(code, value)| format!("{code:>3}\n{value}\n")));
    add(&[(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")]);
    // Millimetres, and metric.
    add(&[(9, "$INSUNITS"), (70, "4"), (9, "$MEASUREMENT"), (70, "1")]);
    add(&[(0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")]);
    for (layer, ring) in rings {
        add(&[(0, "POLYLINE"), (8, layer), (66, "1"), (10, "0"), (20, "0"), (30, "0"), (70, "1")]);
        for corner in &ring.corners {
            add(&[(0, "VERTEX"), (8, layer), (10, &decimal(corner.x)), (20, &decimal(height - corner.y)), (30, "0")]);
        }
        add(&[(0, "SEQEND"), (8, layer)]);
    }
    add(&[(0, "ENDSEC"), (0, "EOF")]);
    text
}
