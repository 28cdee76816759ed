use super::assert_fault;
use crate::format::data_xml::{GAME, SYSTEM};
use crate::model::{Overrides, Parameters, Transform, VerifierSettings};

#[test]
fn every_attribute_sets_its_own_parameter() {
    let game = br#"<game-parameters min-docking="1" max-docking="2">
        <verifier type="rendering-verifier" horizontal="300" vertical="400" transform="translated-and-rotated"
                  distance-threshold="0.5" solution-scale="1.6" blocks-scale="0.7"/></game-parameters>"#;
    let system = br#"<system-parameters screen-width="800" screen-height="900" game-size="1100" bpp="16">
        <interface-parameters view-rotate-speed="1.2" rotation-units="13" doubleclick-ms="140"/></system-parameters>"#;
    let expected = Parameters {
        min_docking: 1.0,
        max_docking: 2.0,
        verifier: VerifierSettings {
            horizontal: 300,
            vertical: 400,
            transform: Transform::TranslatedAndRotated,
            distance_threshold: 0.5,
            solution_scale: 1.6,
            blocks_scale: 0.7,
        },
        moves: crate::model::Moves::ANY,
        screen_width: 800.0,
        screen_height: 900.0,
        game_size: 1100.0,
        view_rotate_speed: 1.2,
        rotation_units: 13.0,
        doubleclick_ms: 140.0,
    };
    assert_eq!(Parameters::default().with(&GAME.read(game).unwrap()).with(&SYSTEM.read(system).unwrap()), expected);
}

#[test]
fn every_attribute_is_optional_but_the_root_must_be_the_right_one() {
    assert_eq!(GAME.read(b"<game-parameters/>"), Ok(Overrides::default()));
    assert_fault(GAME.read(b"<system-parameters/>"), 1, "not <game-parameters>");
}

#[test]
fn a_value_out_of_range_is_refused_with_the_rule() {
    for (attribute, rule) in [
        (r#"min-docking="0""#, "above 0"),
        (r#"min-docking="3" max-docking="3""#, "greater than min-docking"),
        (r#"bpp="24""#, "16 or 32"),
    ] {
        assert_fault(GAME.read(format!("<game-parameters {attribute}/>").as_bytes()), 1, rule);
    }
    for (attribute, rule) in [
        (r#"type="opengl""#, "must be rendering-verifier"),
        (r#"horizontal="4097""#, "to 4096"),
        (r#"vertical="100.5""#, "a whole number"),
        (r#"distance-threshold="1.1""#, "from 0 to 1"),
        (r#"solution-scale="1""#, "above 1"),
        (r#"blocks-scale="1""#, "below 1"),
    ] {
        assert_fault(
            GAME.read(format!("<game-parameters>\n<verifier {attribute}/></game-parameters>").as_bytes()),
            2,
            rule,
        );
    }
    let no_steps = br#"<system-parameters><interface-parameters rotation-units="0"/></system-parameters>"#;
    assert_fault(SYSTEM.read(no_steps), 1, "rotation-units");
}
