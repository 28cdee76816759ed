use proptest::prelude::*;

use super::PUZZLE;
use crate::format::{bitmap, pack};
use crate::model::{Cover, Level, Pack, PackMember};
use crate::storage::file_stem;
use crate::testing::{repeatable, shipped_puzzles, zipped};

fn sample() -> Pack {
    let member = |name: &str, picture| PackMember::new((*shipped_puzzles()[name]).clone(), name, picture);
    let cover = Cover {
        title: "4ü \"<b>\"".into(),
        author: "Σ".into(),
        level: Some(Level::Hard),
        has_hints: false,
        edition: None,
    };
    Pack { cover, members: vec![member("swan", None), member("cat", Some(vec![1, 2, 3])), member("swan", None)] }
}

fn titles(pack: &Pack) -> Vec<&str> {
    pack.members.iter().map(|member| member.puzzle.title.as_str()).collect()
}

#[test]
fn a_pack_round_trips_in_order_and_always_has_the_same_bytes() {
    let bytes = pack::write(&sample(), file_stem).unwrap();
    let read = pack::read(&bytes, "file").unwrap();
    assert!(pack::is_pack(&bytes));
    assert_eq!(read, sample());
    assert_eq!(pack::write(&read, file_stem).unwrap(), bytes);
}

#[test]
fn one_that_a_desktop_has_unpacked_and_zipped_again_is_the_same() {
    for (folder, mark) in [("Class 4/", "\u{feff}"), ("Class 4\\", ""), ("./", "\r\n")] {
        let mut files = pack::files(&sample(), file_stem).unwrap();
        files[0].1.splice(0..0, mark.bytes());
        files.reverse();
        let litter = [("__MACOSX/x/._pack.json", "?"), ("x/.DS_Store", "?"), ("notes.txt", "Have fun")];
        let files = files.into_iter().map(|(name, bytes)| (format!("{folder}{name}"), bytes));
        let bytes = zipped(files.chain(litter.map(|(name, text)| (name.to_owned(), text.into()))));
        assert_eq!(pack::read(&bytes, "file"), Ok(sample()), "{folder}");
    }
}

#[test]
fn a_plain_zip_of_puzzles_is_a_pack_by_name_that_keeps_only_the_authors_pictures() {
    let untitled = crate::format::puzzle_xml::write(&crate::model::Puzzle {
        thumbnail: Some(bitmap::checksum(b"generated")),
        ..crate::model::Puzzle::of(crate::testing::shipped_pieces("cat"))
    });
    let files = [("b/Zebra.XML", &*untitled), ("b/Zebra.bmp", "generated"), ("a.xml", PUZZLE), ("a.bmp", "drawn")];
    let pack = pack::read(&zipped(files), "Homework").unwrap();
    assert_eq!(
        (titles(&pack), &pack.cover),
        (vec!["Tür & Tor", "Zebra"], &Cover { title: "Homework".into(), ..Cover::default() })
    );
    assert_eq!([&pack.members[0].picture, &pack.members[1].picture], [&Some(b"drawn".to_vec()), &None]);
}

#[test]
fn names_in_a_pack_are_plain_whatever_the_titles() {
    let mut sample = sample();
    std::sync::Arc::make_mut(&mut sample.members[0].puzzle).title = "Tür".into();
    let names: Vec<String> = pack::files(&sample, file_stem).unwrap().into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["pack.json", "01-puzzle.xml", "02-cat.xml", "02-cat.bmp", "03-swan.xml"]);
}

#[test]
fn no_pack_is_written_that_could_not_be_read() {
    let refusal =
        |members: Vec<PackMember>| pack::write(&Pack { members, ..sample() }, file_stem).unwrap_err().cause.to_string();
    assert!(refusal(Vec::new()).contains("no puzzle"));
    assert!(refusal(vec![sample().members.remove(0); 20_001]).contains("20,000"));
    let large = PackMember { picture: Some(vec![0; (32 << 20) + 1]), ..sample().members.remove(0) };
    assert!(refusal(vec![large]).contains("32 MiB"));
}

proptest! {
    #![proptest_config(repeatable(600))]

    #[test]
    fn a_damaged_pack_gives_its_own_puzzles_or_a_cause(
        changes in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4),
        lost in prop_oneof![3 => Just(0), 1 => 0..300_usize],
    ) {
        let (sample, mut bytes) = (sample(), pack::write(&sample(), file_stem).unwrap());
        bytes.truncate(bytes.len() - lost);
        for (place, value) in changes {
            *place.get_mut(&mut bytes) = value;
        }
        match pack::read(&bytes, "file") {
            Ok(read) => {
                prop_assert_eq!(&read.cover, &sample.cover);
                let originals = sample.members.iter().map(|member| &member.puzzle);
                prop_assert!(read.members.iter().map(|member| &member.puzzle).eq(originals));
            }
            Err(fault) => prop_assert!(fault.cause.to_string().len() > 10),
        }
    }
}

#[test]
fn a_plain_zip_is_in_natural_order_and_without_a_games_data() {
    let bare = crate::format::puzzle_xml::write(&crate::model::Puzzle::of(crate::testing::shipped_pieces("cat")));
    let names = [
        "puzzles/Zebra.xml",
        "puzzles/p10.xml",
        "puzzles/P2.XML",
        "puzzles/ant.xml",
        "data/start.xml",
        "data/sets/a.xml",
    ];
    let files = names
        .map(|name| (name, &*bare))
        .into_iter()
        .chain([("/", ""), ("data/game-parameters.xml", "<game-parameters/>")]);
    assert_eq!(titles(&pack::read(&zipped(files), "").unwrap()), ["ant", "P2", "p10", "Zebra"]);
}

#[test]
fn a_manifest_that_was_typed_by_hand_is_read() {
    let manifest = r#"{"version": 1, "title": null, "author": null, "level": "MEDIUM", "puzzles": ["a.xml"]}"#;
    let pack = pack::read(&zipped([("PACK.JSON", manifest), ("A.XML", PUZZLE)]), "Week").unwrap();
    assert_eq!((&*pack.cover.title, pack.cover.level, pack.members.len()), ("Week", Some(Level::Medium), 1));
}
