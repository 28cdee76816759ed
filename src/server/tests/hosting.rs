//! A class that is hosted on the teacher's own computer.

use std::cell::RefCell;
use std::sync::Arc;

use super::Server;
use super::device::{Address, Device, Network, PIN};
use crate::app::actions::{self, Action};
use crate::app::jobs::Runner;
use crate::app::online::{HostedClass, KeyedPage, OnlinePage, ServerCommand};
use crate::app::shell::{RunningServer, Shell, StartServer};
use crate::app::tabs::Screen;
use crate::app::tests::Desk;
use crate::storage::Place;
use crate::testing::new_folder;

impl Server {
    /// Returns a desk that takes this server for the one that it starts, and finds it on `port`.
    pub fn hosting_desk(&self, folder: Place, port: Option<u16>) -> Desk {
        let (id, port) = (self.state.id.clone(), port.unwrap_or(self.socket.port()));
        desk_with(folder, Arc::new(move |_| Ok(RunningServer { id: id.clone(), port, guard: Box::new(()) })))
    }
}

fn desk_with(folder: Place, start_server: StartServer) -> Desk {
    let shell = Shell { start_server: Some(start_server), ..Desk::shell(&folder, Runner::inline()) };
    Desk::of_shell(shell, folder, Screen::Home, None)
}

/// Starts the app on `folder`, and presses "Host a class on this computer".
fn host(server: &Address, folder: Place, port: u16) -> Device<'_> {
    let desk = server.borrow().hosting_desk(folder, Some(port));
    let mut laptop = Device { desk, server, network: Network::Up, requests: Vec::new() };
    laptop.perform(Action::Host);
    laptop.settle();
    laptop
}

#[test]
fn one_press_makes_the_class_and_the_next_day_opens_it_again_on_another_port() {
    let server = RefCell::new(Server::private());
    let mut laptop = host(&server, new_folder(), 8080);
    assert!(matches!(laptop.page(), Some(OnlinePage::Keyed(_, KeyedPage::Main))));
    let (key, chapter) = (laptop.key(), laptop.studio.tabs.play.chapters()[0].clone());
    actions::assign_chapter(&mut laptop.studio, &key, &chapter);
    laptop.settle();
    laptop.pupil("Otter").win();
    assert_eq!(laptop.solvers(), ["Otter"]);
    laptop.send(ServerCommand::NewKey);

    let mut laptop = host(&server, laptop.folder.clone(), 8081);
    assert!(matches!(laptop.page(), Some(OnlinePage::Keyed(_, KeyedPage::ClassCode))));
    assert_eq!(laptop.class().membership.address, "http://127.0.0.1:8081/");
    laptop.studio.close_dialog();
    assert_eq!((laptop.solvers(), laptop.count("POST classes")), (vec!["Otter".to_owned()], 0));

    actions::host_class(&mut laptop.studio, HostedClass::New);
    laptop.settle();
    assert_eq!(laptop.class().class_title(), "My class 2");
    assert!(matches!(host(&server, laptop.folder.clone(), 8081).page(), Some(OnlinePage::Start)));
}

#[test]
fn a_hosted_class_can_be_locked_and_then_its_key_must_be_kept() {
    let server = RefCell::new(Server::private());
    let mut laptop = host(&server, new_folder(), 8080);
    let (key, now) = (laptop.key(), laptop.studio.now().clock);
    laptop.studio.online.unlock(&key, PIN, now);
    laptop.settle();
    laptop.keep_key();
    let secret = laptop.class().membership.secret.clone().unwrap();
    assert!(!laptop.stored_secrets().contains(&secret.as_str().to_owned()));
    assert!(matches!(host(&server, laptop.folder.clone(), 8080).page(), Some(OnlinePage::Unlock(_))));
}

#[test]
fn a_server_that_cannot_start_says_why_and_a_program_without_one_offers_nothing() {
    let mut desk = desk_with(new_folder(), Arc::new(|_| Err("the disk is full".to_owned())));
    desk.perform(Action::Host);
    desk.finish_jobs();
    let problem = desk.studio.dialogs.problem().unwrap().to_string();
    assert_eq!(problem, "This computer cannot host the class: the disk is full.");
    assert!(!Action::Host.is_available(&Desk::new().studio));
}

#[cfg(feature = "gui")]
#[test]
fn the_server_in_the_app_avoids_a_taken_port_serves_the_built_in_site_and_stops() {
    use std::net::{Ipv4Addr, TcpListener};

    use crate::library::SiteFiles;
    use crate::storage::{Home, on_disk};

    let (folder, taken) = (tempfile::TempDir::new().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let start = |port: u16| {
        let home = Home::at(&on_disk(folder.path()));
        crate::server::in_app::start(home, &SiteFiles::BuiltIn, Ipv4Addr::LOCALHOST.into(), [port].into_iter()).unwrap()
    };
    let server = start(taken.local_addr().unwrap().port());
    let (id, port) = (server.id.clone(), server.port);
    let agent: ureq::Agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
    let get = |path: &str| agent.get(format!("http://127.0.0.1:{port}/{path}")).call();
    assert!(get("").unwrap().body_mut().read_to_string().unwrap().contains("A stand-in for the site"));
    assert_eq!(get("app-1f/main.js").unwrap().headers()["content-type"], "text/javascript");
    assert_eq!(get("app-1f/none.js").unwrap().status(), 404);
    drop(server);
    assert!(get("").is_err());
    assert_eq!(start(port).id, id);
}
