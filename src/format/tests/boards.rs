//! Boards as people type and export them, and files that are something else.

use crate::format::board::{self, Guess};
use crate::format::foreign;
use crate::geometry::Cell;
use crate::testing::zipped;

#[test]
fn a_board_has_the_same_cells_however_it_is_spelled_and_each_guess_is_noted() {
    let expected = [(0, 1), (0, 2), (1, 0), (1, 1), (2, 1)].map(|(row, column)| Cell { row, column });
    for (text, guesses) in [
        (".##\n##.\n.#.\n", &[][..]),
        ("\n\t. # #\n\t# # .\n\t. #\n\n", &[]),
        ("-Xx\nXX-\n-X", &[]),
        ("011\n110\n010", &[]),
        ("0.0,1.0,1.0\n1.0,1.0,0.0\n0.0,1.0,0.0", &[]),
        ("0 1 1\n1 1 0\n0 1 0", &[]),
        ("\t#\t#\n#\t#\t\n\t#\t", &[]),
        (",,\n,x,x\nx,x,\n,x,\n,,", &[]),
        ("\"0\";\"1\";\"1\"\n\"1\";\"1\";\"0\"\n\"0\";\"1\";\"0\"", &[]),
        (".##\n\n##.\n\n\n.#.", &[Guess::DoubleSpaced]),
        (" ##\n##\n #", &[Guess::Spaces]),
        ("# Box 1, 6x10\n\n.##\n##.\n.#.", &[Guess::Title(1)]),
        ("My board,,\n,,\n,1,1\n1,1,\n,1,", &[Guess::Title(1)]),
    ] {
        let board = board::read(text).unwrap().unwrap();
        assert_eq!((&board.cells[..], &board.guesses[..]), (&expected[..], guesses), "{text:?}");
    }
}

#[test]
fn one_blank_line_among_many_rows_is_a_row() {
    let board = board::read("#\n#\n\n#").unwrap().unwrap();
    assert_eq!((board.cells[2].row, board.guesses), (3, vec![Guess::EmptyRow(3)]));
}

#[test]
fn a_wrong_mark_is_named_with_its_line_and_other_text_is_no_board() {
    for (text, words) in
        [("XXoX\nXXXX", "line 1: this board has “X”"), ("1,#N/A,1\n1,1,1", "line 1"), ("...", "no cell")]
    {
        assert!(board::read(text).unwrap().unwrap_err().to_string().contains(words), "{text}");
    }
    assert!(
        ["", "Dear class,\nsee you on Monday.", "<a>\n##\n##\n##</a>"].iter().all(|text| board::read(text).is_none())
    );
}

#[test]
fn a_file_of_another_kind_is_named_for_what_it_is() {
    for (bytes, words) in [
        (b"AutoCAD Binary DXF\r\n\x1a\0".to_vec(), "save it as an ASCII DXF"),
        (b"?PNG\n\x1a\n\0\0\0\rIHDR".to_vec(), "PNG picture whose start is damaged"),
        (br#"{"version": 1}"#.to_vec(), "JSON"),
        (br"{\rtf1\ansi ###}".to_vec(), "RTF"),
        (zipped([("word/document.xml", "<document/>")]), "DOCX"),
    ] {
        assert!(foreign::kind_of(&bytes).unwrap().to_string().contains(words), "{words}");
    }
}
