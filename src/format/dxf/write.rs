//! Writes cut lines as DXF of release 12, which every cutter's software reads.

use crate::format::CutLines;
use crate::format::xml::decimal;

/// Writes a cut file as DXF, with each ring as a closed polyline on its layer. Lengths are in millimetres. The rings' y
/// runs down from the top of a sheet of this `height`, and the file's runs up from its bottom.
pub fn write(layers: &[CutLines], height: f64) -> String {
    let mut text = String::new();
    let mut add = |pairs: &[(u8, &str)]| text.extend(pairs.iter().map(|(code, value)| format!("{code:>3}\n{value}\n")));
    add(&[(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")]);
    // Declare the units as millimetres, and the drawing as metric.
    add(&[(9, "$INSUNITS"), (70, "4"), (9, "$MEASUREMENT"), (70, "1")]);
    add(&[(0, "ENDSEC"), (0, "SECTION"), (2, "TABLES"), (0, "TABLE"), (2, "LAYER"), (70, &layers.len().to_string())]);
    for (layer, _) in layers {
        add(&[
            (0, "LAYER"),
            (2, &layer.name().to_uppercase()),
            (70, "0"),
            (62, layer.colour_index()),
            (6, "CONTINUOUS"),
        ]);
    }
    add(&[(0, "ENDTAB"), (0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")]);
    for (layer, ring) in layers.iter().flat_map(|(layer, rings)| rings.iter().map(move |ring| (layer, ring))) {
        let (colour, layer) = (layer.colour_index(), &*layer.name().to_uppercase());
        add(&[(0, "POLYLINE"), (8, layer), (62, colour), (66, "1"), (10, "0"), (20, "0"), (30, "0"), (70, "1")]);
        for corner in &ring.corners {
            add(&[(0, "VERTEX"), (8, layer), (10, &decimal(corner.x)), (20, &decimal(height - corner.y)), (30, "0")]);
        }
        add(&[(0, "SEQEND"), (8, layer)]);
    }
    add(&[(0, "ENDSEC"), (0, "EOF")]);
    text
}
