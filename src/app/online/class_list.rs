//! A class list as teachers paste it.

/// Commas and semicolons, with those of Arabic, Chinese and Japanese.
const SEPARATORS: [char; 7] = [',', ';', '،', '؛', '，', '；', '、'];

/// The names in a pasted text: one a line, or several on a single line with commas or semicolons between them.
///
/// A row of a spreadsheet is one name, made of its cells that have letters and are no email address. A number or a
/// bullet in front of a name is left out.
pub fn names_in_list(text: &str) -> Vec<String> {
    let mut lines: Vec<&str> = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).collect();
    if let [only] = lines[..] {
        lines = only.split(SEPARATORS).collect();
    }
    let name = |line: &str| {
        let cells = line
            .split(|letter| letter == '\t' || SEPARATORS.contains(&letter))
            .map(|cell| without_bullet(cell.trim_matches([' ', '"', '\u{feff}'])));
        let cells: Vec<&str> = cells.filter(|cell| !cell.is_empty() && !cell.contains('@')).collect();
        let has_letters = cells.iter().any(|cell| cell.contains(char::is_alphabetic));
        cells
            .into_iter()
            .filter(|cell| !has_letters || cell.contains(char::is_alphabetic))
            .collect::<Vec<&str>>()
            .join(" ")
    };
    lines.into_iter().map(name).filter(|name| !name.is_empty()).collect()
}

fn without_bullet(cell: &str) -> &str {
    let after_number = cell.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let signs: &[char] = if after_number.len() < cell.len() { &['.', ')'] } else { &['-', '•', '*', '–'] };
    after_number.strip_prefix(signs).map_or(cell, str::trim_start)
}

#[cfg(test)]
mod tests {
    use super::names_in_list;

    #[test]
    fn a_list_reads_the_same_however_it_was_copied() {
        for text in [
            "Hare\nSea otter\nZoë",
            "\u{feff}Hare\r\n\r\nSea otter \r\nZoë\r\n",
            "Hare, Sea otter; Zoë",
            "Hare、Sea otter، Zoë",
            "1. Hare\n2) Sea otter\n• Zoë",
            "1\tHare\t\n2\tSea\totter\totter@example.org\n3\t\"Zoë\"\t2019-05-01",
            "\"1\",\"Hare\",\n2, Sea, otter\n,,\n3,Zoë,zoe@example.org",
        ] {
            assert_eq!(names_in_list(text), ["Hare", "Sea otter", "Zoë"], "{text:?}");
        }
        assert_eq!(names_in_list("7\nR2-D2"), ["7", "R2-D2"]);
        assert_eq!(names_in_list(" \n,"), [""; 0]);
    }
}
