//! A class's language, on the server and on its pupils' devices, and refusals in the player's language.

use serde_json::{Value, json};

use super::Server;
use super::device::{Address, Device, Network};
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::message::Message;
use crate::app::network::Failure;
use crate::app::online::ServerCommand;
use crate::language::Language;
use crate::protocol::Profile;

fn language(tag: &str) -> Language {
    Language::from_tag(tag).unwrap()
}

impl Device<'_> {
    fn set_class_language(&mut self, tag: Option<&str>) {
        self.send(ServerCommand::SetLanguage(tag.map(language)));
    }

    /// The tag of the language that the app speaks, once every membership has polled the server.
    fn spoken(&mut self) -> &'static str {
        self.pass(21.0);
        self.studio.language().tag()
    }
}

#[test]
fn a_language_reaches_its_own_class_only_and_stays_until_it_is_cleared() {
    let server = Server::private();
    let ((teacher, pupil), (_, stranger)) = (server.class("4A"), server.class("4B"));
    let told = |secret: &str| server.ask(secret, "GET me").is(200)["language"].clone();
    assert_eq!(told(&pupil.secret), Value::Null);
    // The server need not have the language itself.
    for tag in ["de", "pt-BR", "es-419", "tlh-Piqd"] {
        server.tell(&teacher.secret, "PUT class/language", &json!({ "language": tag })).is(204);
        server.tell(&teacher.secret, "PATCH class", &json!({ "title": "5A" })).is(204);
        assert_eq!([told(&teacher.secret), told(&pupil.secret)], [json!(tag), json!(tag)]);
    }
    assert_eq!(server.join(&teacher.code, "Heron").is(201)["language"], "tlh-Piqd");
    assert_eq!(told(&stranger.secret), Value::Null);
    server.tell(&teacher.secret, "PUT class/language", &json!({ "language": null })).is(204);
    assert_eq!(told(&pupil.secret), Value::Null);
}

#[test]
fn what_is_no_tag_is_refused_and_changes_nothing() {
    let server = Server::private();
    let teacher = server.teacher("4B");
    let set = |tag: &str| server.tell(&teacher.secret, "PUT class/language", &json!({ "language": tag }));
    set("de").is(204);
    let too_long = format!("de{}", "-abcdefgh".repeat(4));
    for tag in ["", "d", "42", "de-", "-de", "de_AT", "de AT", "dé", "../de", "de-abcdefghi", too_long.as_str()] {
        set(tag).refuses(422, "unfit", "short tag");
    }
    assert_eq!(server.ask(&teacher.secret, "GET me").is(200)["language"], "de");
}

#[test]
fn the_profile_of_a_released_server_has_no_language() {
    let server = Server::private();
    let mut me = server.ask(&server.teacher("4B").secret, "GET me").is(200);
    me.as_object_mut().unwrap().remove("language").unwrap();
    assert_eq!(serde_json::from_value::<Profile>(me).unwrap().language, None);
}

#[test]
fn a_pupil_follows_the_class_even_offline_unless_they_have_chosen() {
    let server = Address::new(Server::private());
    let mut teacher = Device::teacher(&server, "4B");
    let mut tablet = teacher.pupil("Otter");
    assert_eq!(tablet.spoken(), "en");
    teacher.set_class_language(Some("de"));
    assert_eq!((tablet.spoken(), teacher.spoken()), ("de", "en"));

    tablet.network = Network::Down;
    tablet.restart();
    assert_eq!((tablet.spoken(), tablet.playing()), ("de", None));
    tablet.tap("4B", "Otter");
    assert_eq!(tablet.spoken(), "de");
    tablet.studio.tabs.play.change_settings(|settings| settings.language = Some("fr".into()));
    assert_eq!(tablet.spoken(), "fr");
    tablet.studio.tabs.play.change_settings(|settings| settings.language = None);

    tablet.network = Network::Up;
    teacher.set_class_language(None);
    assert_eq!(tablet.spoken(), "en");
}

#[test]
fn a_shared_tablet_asks_who_is_playing_in_the_language_that_its_classes_agree_on() {
    let server = Address::new(Server::private());
    let [mut first, mut second] = ["4A", "4B"].map(|title| Device::teacher(&server, title));
    let mut tablet = first.pupil("Hare");
    tablet.join(&second.code(), "Otter");
    first.set_class_language(Some("de"));
    for (tag, asking, otters) in [(None, "en", "en"), (Some("fr"), "en", "fr"), (Some("de"), "de", "de")] {
        second.set_class_language(tag);
        tablet.studio.end_turn();
        assert_eq!(tablet.spoken(), asking);
        tablet.tap("4A", "Hare");
        assert_eq!(tablet.spoken(), "de");
        tablet.tap("4B", "Otter");
        assert_eq!(tablet.spoken(), otters);
    }
    tablet.studio.end_turn();
    tablet.studio.close_dialog();
    assert_eq!(tablet.spoken(), "en", "a guest is in no class");
}

#[test]
fn a_language_that_the_app_lacks_leaves_the_devices_own() {
    let server = Address::new(Server::private());
    let teacher = server.borrow().teacher("4B");
    server.borrow().tell(&teacher.secret, "PUT class/language", &json!({ "language": "tlh" })).is(204);
    let mut tablet = Device::fresh(&server);
    tablet.join(&teacher.code, "Otter");
    assert_eq!((tablet.spoken(), tablet.playing()), ("en", Some(("4B", "Otter"))));
}

#[test]
fn cards_are_printed_in_the_language_of_the_class() {
    let server = Address::new(Server::private());
    let mut teacher = Device::teacher(&server, "4B");
    teacher.send(ServerCommand::AddPupils(vec!["Otter".into()]));
    teacher.set_class_language(Some("de"));
    let otter = teacher.listed("Otter");
    teacher.send(ServerCommand::PrintCards(vec![otter]));
    let Some(Dialog::Path(prompt)) = teacher.studio.dialogs.current().cloned() else { panic!() };
    let Purpose::Cards(set) = &prompt.purpose else { panic!() };
    assert_eq!(set.language, Some(language("de")));
    teacher.studio.confirm();
    assert_eq!((teacher.spoken(), teacher.warnings()), ("en", String::new()));
    assert!(teacher.path("documents/4b-cards.pdf").exists());
}

#[test]
fn the_server_refuses_in_english_and_the_app_words_the_refusal_itself() {
    let server = Server::private();
    let teacher = server.teacher("4B");
    let faulty_file = server.upload(&teacher.secret, "POST class/packs", b"no zip file").is(422);
    let mut without_reason = server.join("0000-0000-0000", "Otter").is(404);
    without_reason.as_object_mut().unwrap().remove("reason").unwrap();
    for body in [faulty_file, without_reason] {
        let message = Message::from(Failure::Refused(400, serde_json::from_value(body.clone()).unwrap()));
        assert_eq!(body["message"], message.to_string());
        assert_ne!(body["message"], language("de").speak(|| message.to_string()));
    }
}
