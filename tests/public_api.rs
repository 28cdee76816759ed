//! Every item of the public API, used as a program written against the first release may use it.
//! Lines may be added here, and never changed.

use std::collections::HashSet;
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;

use tangram::{Error, FaultKind, Puzzle, Transform, Verdict};

fn squares(places: &[(u32, u32)]) -> Result<Puzzle, Error> {
    let corners = r#"<point x="0" y="0"/><point x="100" y="0"/><point x="100" y="100"/><point x="0" y="100"/>"#;
    let entity = |(x, y)| {
        format!(r#"<entity><transform translatex="{x}" translatey="{y}"/><polygon>{corners}</polygon></entity>"#)
    };
    let entities: String = places.iter().copied().map(entity).collect();
    Puzzle::from_xml(
        format!(r#"<tangram-game title="Row"><entity-list>{entities}</entity-list></tangram-game>"#).as_bytes(),
    )
}

#[test]
fn signatures_and_traits_are_as_released() -> Result<(), Error> {
    fn plain<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    fn choice<T: Copy + Eq>() {}
    plain::<(Puzzle, Verdict, Error, Transform, FaultKind)>();
    choice::<(Transform, FaultKind)>();
    let _: fn() -> ExitCode = tangram::run;
    let _: fn(&[u8]) -> Result<Puzzle, Error> = Puzzle::from_xml;
    let _: fn(&Puzzle, &Puzzle, Transform) -> Verdict = Puzzle::verify;
    let _: fn(&Verdict) -> Option<FaultKind> = Verdict::fault;

    let puzzle = squares(&[(0, 0)])?;
    let (title, xml, polygons): (&str, String, Vec<Vec<[f64; 2]>>) =
        (puzzle.title(), puzzle.to_xml(), puzzle.polygons());
    assert_eq!((title, &polygons[..]), ("Row", &[vec![[0.0, 0.0], [100.0, 0.0], [100.0, 100.0], [0.0, 100.0]]][..]));
    assert_eq!(Puzzle::from_xml(xml.as_bytes())?.polygons(), polygons);
    Ok(())
}

#[test]
fn an_error_is_a_standard_one_that_names_its_line() {
    let error: Box<dyn std::error::Error + Send + Sync> = Puzzle::from_xml(b"\n<other/>").unwrap_err().into();
    assert!(error.to_string().starts_with("line 2: "), "{error}");
}

#[test]
fn each_mode_allows_what_it_did() -> Result<(), Error> {
    let modes = [Transform::NotTransformed, Transform::Translated, Transform::TranslatedAndRotated];
    assert_eq!(HashSet::from(modes).len(), 3);
    let puzzle = squares(&[(0, 0), (100, 0)])?;
    for (places, expected) in [
        ([(100, 0), (0, 0)], [true, true, true]),
        ([(300, 50), (400, 50)], [false, true, true]),
        ([(0, 0), (0, 100)], [false, false, true]),
    ] {
        let attempt = squares(&places)?;
        assert_eq!(modes.map(|mode| puzzle.verify(&attempt, mode).is_solved()), expected);
    }
    Ok(())
}

#[test]
fn each_fault_has_its_kind_and_its_name() -> Result<(), Error> {
    let puzzle = squares(&[(0, 0), (100, 0)])?;
    for (places, kind) in [
        (&[(0, 0)][..], FaultKind::OtherPieces),
        (&[(0, 0), (50, 0)], FaultKind::Overlap),
        (&[(0, 0), (0, 100)], FaultKind::Outside),
    ] {
        assert_eq!(puzzle.verify(&squares(places)?, Transform::NotTransformed).fault(), Some(kind));
    }
    let covered: f64 = puzzle.verify(&squares(&[(0, 0), (0, 100)])?, Transform::NotTransformed).covered();
    assert!((0.5..0.55).contains(&covered), "{covered}");
    let kinds = [FaultKind::OtherPieces, FaultKind::Overlap, FaultKind::Outside, FaultKind::Gap];
    assert_eq!(serde_json::to_string(&kinds).unwrap(), r#"["other-pieces","overlap","outside","gap"]"#);
    Ok(())
}
