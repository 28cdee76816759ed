//! The app's side of a browser's page: it receives [`PageEvent`]s, and answers with [`AppCommand`]s. It calls no
//! browser API, so it is tested natively.
//!
//! The user's folder is held in memory, and the page stores each edit of it. A file that is written outside that folder
//! is a download.

mod bundle;
mod fingerprint;
mod languages;
mod page_messages;
mod worker;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use self::fingerprint::fingerprint;
use self::languages::Languages;
pub use self::page_messages::{AppCommand, NamedFile, PageEvent, Setup};
#[cfg(test)]
pub use self::page_messages::{BundleSetup, Learner, Report};
pub use self::worker::answer_job_request;
use self::worker::{JobReply, JobRequest};
use super::catalogue::Catalogue;
use super::events::Event;
use super::jobs::{Moment, Runner, SentJob};
use super::message::Message;
use super::network::Exchange;
use super::play::PlayPage;
use super::shell::{Platform, Shell};
use super::studio::Studio;
use super::tabs::Screen;
use crate::effort::Effort;
use crate::fetched;
use crate::format::code;
use crate::language::{Language, tr};
use crate::library::{Link, Pick, Site, SiteFiles};
use crate::storage::memory::{Edit, Memory};
use crate::storage::{DOWNLOADS, Home, Place, numbered};

/// The name of the user's folder. Every key in the browser's database starts with it.
const HOME_FOLDER: &str = "Tangram";

#[derive(Default)]
pub struct Browser {
    memory: Arc<Memory>,
    /// The jobs that workers are running, by the number that the page knows each by.
    jobs: BTreeMap<u32, SentJob>,
    jobs_sent: u32,
    /// The network requests that the page is carrying out, by the number that it knows each by.
    exchanges: BTreeMap<u32, Arc<Exchange>>,
    exchanges_sent: u32,
    /// The files that the user last handed in. They stay in memory until the next ones come.
    incoming_files: Vec<Place>,
    /// The keys of the locks that the page was last told to hold.
    locks: Vec<String>,
    /// The link that was last put in the address bar, or `None` if the address bar must be set again.
    address: Option<Link>,
    /// Whether a link is being followed, so that the next address replaces that link's step in the history.
    is_following_link: bool,
    languages: Languages,
}

/// The path of the edited file within the user's folder, or `None` if the file lies outside it.
fn path_in_home(edit: &Edit) -> Option<&str> {
    edit.key.strip_prefix(HOME_FOLDER)?.strip_prefix('/')
}

/// Clears `is_new` unless the edit is of a file in the user's folder that is no player's record. Records are merged as
/// they are written, so only other new files must not take a name that another tab has just used.
fn claiming_library_names(edit: Edit) -> Edit {
    Edit { is_new: edit.is_new && path_in_home(&edit).is_some_and(|name| !name.starts_with("players/")), ..edit }
}

fn deletion(key: String) -> Edit {
    Edit { key, bytes: None, is_new: false }
}

fn storage_warning(platform: &Platform, is_full: bool) -> Message {
    match platform {
        Platform::Bundle { has_learner: true } => Message::NotReported,
        Platform::Bundle { has_learner: false } => Message::StarsNotKept,
        Platform::Desktop | Platform::Site(_) => Message::NotKept { is_full },
    }
}

/// Goes back or forward to a link that the app has been at. That adds nothing to the library, and signs nobody in.
fn return_to(link: Link, studio: &mut Studio) {
    let puzzle = match link {
        Link::Puzzle(puzzle) => puzzle,
        Link::Pack(_) | Link::Invitation(_) => return studio.follow(Link::Home),
        other => return studio.follow(other),
    };
    studio.follow(Link::Home);
    if studio.tabs.play.pick().is_some_and(|pick| code::write(&pick.titled()) == code::write(&puzzle)) {
        studio.tabs.turn_to(PlayPage::Round);
    } else if let Some(index) = studio.library().position_of_same(&puzzle) {
        studio.choose(index);
    } else if let Ok(pick) = Pick::nameless(puzzle).playable() {
        studio.services().events.tell(Message::EarlierVersion(pick.shown_title().to_owned()));
        studio.tabs.play.begin(pick);
    }
}

impl Browser {
    /// Starts the app in a page. `wake` is called whenever there may be new commands. Fails if a bundle's pack is
    /// damaged, or if any other page's address is no web address.
    pub fn open(setup: Setup, wake: impl Fn() + Send + Sync + 'static, now: Moment) -> Result<(Self, Studio), Message> {
        setup.site_files.into_iter().for_each(languages::receive);
        let language = Language::preferred(setup.languages);
        if language.is_loaded() {
            language.make_current();
        }
        let memory = Arc::new(Memory::default());
        memory.follow(setup.files);
        memory.set_foreign_locks(setup.locks);
        let root = Place::new(memory.clone(), HOME_FOLDER);
        let (home, (address, link)) = (Home::at(&root), setup.address.split_once('#').unwrap_or((&setup.address, "")));
        let pack = setup.bundle.as_ref().map(|bundle| bundle::unpack(&home, &bundle.pack)).transpose()?;
        let learner = setup.bundle.and_then(|bundle| bundle.learner);
        let is_bookmark_read = learner.as_ref().map_or(Ok(true), |learner| bundle::enrol(&home, learner))?;
        let platform = match pack {
            Some(_) => Platform::Bundle { has_learner: learner.is_some() },
            None => Platform::Site(address.split('?').next().and_then(Site::read).ok_or(Message::BadAddress)?),
        };
        let shell = Shell {
            language,
            platform,
            home,
            documents: root.elsewhere(DOWNLOADS),
            site_files: Some(SiteFiles::BuiltIn),
            start_server: None,
            runner: Runner::workers(memory.clone(), wake),
            seed: setup.seed.into(),
        };
        let mut studio = Studio::new(shell, Screen::Home, None, now);
        let mut browser = Self { memory, is_following_link: true, ..Self::default() };
        if let Some(pack) = pack {
            bundle::begin(&mut studio, &pack);
        } else if !link.is_empty() {
            // Until the puzzle is ready, no other is on show.
            studio.follow(Link::Home);
            browser.follow(link, setup.is_return, &mut studio);
            studio.tabs.editing.look_for_drafts();
        }
        if !is_bookmark_read {
            studio.services().events.warn(Message::BadBookmark);
        }
        Ok((browser, studio))
    }

    pub fn handle_event(&mut self, event: PageEvent, studio: &mut Studio) {
        let events = studio.services().events.clone();
        match event {
            PageEvent::Files(files) => self.receive_files(files, studio),
            PageEvent::Paste(text) => studio.paste(&text),
            // The browser's Back button closes a dialog or a trial, and the history step that it took is put back.
            PageEvent::Link { is_return: true, .. } if studio.dialogs.current().is_some() => {
                studio.close_dialog();
                self.address = None;
            }
            PageEvent::Link { is_return: true, .. } if studio.tabs.screen() == Screen::Trial => {
                studio.tabs.try_out(false);
                self.address = None;
            }
            PageEvent::Link { text, is_return } => self.follow(&text, is_return, studio),
            PageEvent::Focus(has_focus) => studio.tabs.set_focus(has_focus),
            PageEvent::Stored { edits, refused } => self.catch_up(edits, refused, studio),
            PageEvent::NotStored { is_full } => {
                studio.is_storage_failing = true;
                events.warn(storage_warning(&studio.shell.platform, is_full));
            }
            PageEvent::StoredAgain => {
                studio.is_storage_failing = false;
                events.send(Event::Resolved(storage_warning(&studio.shell.platform, false)));
            }
            PageEvent::Locks(keys) => self.memory.set_foreign_locks(keys),
            PageEvent::Progress { job, percent } => {
                self.jobs.get(&job).into_iter().for_each(|sent| sent.set_percent(percent));
            }
            PageEvent::Done { job, reply } => {
                self.take_reply(job, &reply, studio)
                    .unwrap_or_else(|error| events.warn(Message::Crash(error.to_string())));
            }
            PageEvent::Failed { job, cause } => {
                self.jobs.remove(&job);
                events.warn(Message::Crash(cause));
            }
            PageEvent::NotFetched { job } => {
                self.jobs.remove(&job);
                events.refuse(Message::NotFetched);
            }
            PageEvent::SiteFile(file) => languages::receive(file),
            PageEvent::NoSiteFile(name) => self.languages.note_failure(&name),
            PageEvent::Fetched { number, status, body } => {
                let response =
                    if status == 0 { Err(String::from_utf8_lossy(&body).into()) } else { Ok((status, body)) };
                if let Some(exchange) = self.exchanges.remove(&number) {
                    exchange.answer(response);
                }
            }
        }
    }

    fn follow(&mut self, link: &str, is_return: bool, studio: &mut Studio) {
        (self.address, self.is_following_link) = (None, true);
        match Link::read(link) {
            Ok(link) if is_return => return_to(link, studio),
            Ok(link) => studio.follow(link),
            Err(fault) => studio.services().events.warn(Message::BadLink(fault)),
        }
    }

    /// Opens files that the user has handed in. They are put beside the user's folder, so that messages call them by
    /// their bare names. The files of one folder come one after another in `files`, named by their paths.
    fn receive_files(&mut self, files: Vec<NamedFile>, studio: &mut Studio) {
        self.memory.follow(self.incoming_files.drain(..).map(|file| deletion(file.to_string())).collect());
        let mut outermost: Vec<(String, Place)> = Vec::new();
        for NamedFile { name, bytes } in files {
            let (top_name, within) = name.split_once('/').map_or((&*name, None), |(folder, rest)| (folder, Some(rest)));
            if within.is_none() || outermost.last().is_none_or(|(last, _)| last != top_name) {
                let (stem, ending) = top_name.split_at(top_name.rfind('.').unwrap_or(top_name.len()));
                let keys = numbered(stem)
                    .map(|stem| format!("{stem}{ending}"))
                    .filter(|key| ![HOME_FOLDER, DOWNLOADS].contains(&&**key));
                let free = keys.map(|key| studio.library().home.outside(key)).find(|place| !place.exists());
                outermost.extend(free.map(|place| (top_name.to_owned(), place)));
            }
            let Some((_, place)) = outermost.last() else { continue };
            let file = within.map_or(place.clone(), |rest| place.join(rest));
            self.memory.follow(vec![Edit { key: file.to_string(), bytes: Some(bytes), is_new: false }]);
            self.incoming_files.push(file);
        }
        studio.open_files(outermost.into_iter().map(|(_, place)| place).collect());
    }

    fn take_reply(&mut self, job: u32, reply: &[u8], studio: &mut Studio) -> postcard::Result<()> {
        let Some(job) = self.jobs.remove(&job).filter(|job| !job.is_cancelled()) else { return Ok(()) };
        let JobReply { output, edits } = postcard::from_bytes(reply)?;
        self.catch_up(Vec::new(), self.memory.adopt(edits.into_iter().map(claiming_library_names).collect()), studio);
        job.deliver(&output)
    }

    /// Takes in the `edits` that another tab has stored, and saves under other names the `refused` new files of this
    /// tab, whose names were taken.
    fn catch_up(&self, edits: Vec<Edit>, refused: Vec<Edit>, studio: &mut Studio) {
        let touches =
            |folder: &str| edits.iter().chain(&refused).filter_map(path_in_home).any(|name| name.starts_with(folder));
        let [has_data, has_puzzles, has_players] = ["data/", "puzzles/", "players/"].map(touches);
        self.memory.follow(edits);
        let files = refused.into_iter().filter_map(|edit| Some((path_in_home(&edit)?.to_owned(), edit.bytes?)));
        if let Err(fault) = studio.library().merge(files.collect(), Effort::UNLIMITED) {
            studio.services().events.warn(fault);
        }
        if has_data || has_puzzles {
            studio.with_catalogue(if has_data { Catalogue::reload } else { Catalogue::scan });
        }
        if has_players {
            studio.tabs.play.catch_up();
        }
    }

    /// Returns what the page is to do about all that has happened since the last call.
    pub fn commands(&mut self, studio: &mut Studio) -> Vec<AppCommand> {
        let mut commands = self.storage_commands(studio);
        commands.extend(self.jobs.extract_if(.., |_, job| job.is_cancelled()).map(|(job, _)| AppCommand::Stop { job }));
        for mut job in studio.services().runner.take_sent_jobs().into_iter().filter(|job| !job.is_cancelled()) {
            let files = if job.uses_files { self.memory.contents() } else { Vec::new() };
            let request = JobRequest {
                name: job.name.to_owned(),
                input: std::mem::take(&mut job.input),
                files,
                language_tag: job.language.tag().to_owned(),
                language_text: job.language.text().filter(|_| job.language != Language::ENGLISH).map(str::to_owned),
            };
            self.jobs_sent += 1;
            commands.push(AppCommand::Start {
                job: self.jobs_sent,
                request: postcard::to_allocvec(&request).unwrap_or_default(),
                program: job.program,
            });
            self.jobs.insert(self.jobs_sent, job);
        }
        for exchange in studio.online.take_exchanges() {
            self.exchanges_sent += 1;
            commands.push(AppCommand::Fetch { number: self.exchanges_sent, request: exchange.request.clone() });
            self.exchanges.insert(self.exchanges_sent, exchange);
        }
        self.languages.fetch(studio);
        commands.extend(fetched::take_wanted().into_iter().map(|name| AppCommand::SiteFile { name }));
        let language = self.languages.command();
        commands.extend(self.address_command(studio, language.is_some()));
        commands.extend(language);
        commands
    }

    /// Returns the commands that hold the app's locks, store its edits, and download the files that it has written
    /// outside the user's folder. A bundle stores no puzzles, and on a learning platform it reports instead of storing.
    fn storage_commands(&mut self, studio: &Studio) -> Vec<AppCommand> {
        let all = self.memory.take_edits().into_iter().map(claiming_library_names);
        let (mut edits, outside): (Vec<Edit>, Vec<Edit>) = all.partition(|edit| path_in_home(edit).is_some());
        self.memory.follow(outside.iter().map(|edit| deletion(edit.key.clone())).collect());
        let download =
            |Edit { key, bytes, .. }| Some(NamedFile { name: key.rsplit('/').next()?.to_owned(), bytes: bytes? });
        let keys = self.memory.held_locks();
        let locks = (std::mem::replace(&mut self.locks, keys.clone()) != keys).then_some(AppCommand::Locks { keys });
        let downloads = outside.into_iter().filter_map(download).map(|file| AppCommand::Download { file });
        if studio.shell.platform.is_bundle() {
            edits.retain(|edit| path_in_home(edit).is_some_and(|name| !name.starts_with("puzzles/")));
        }
        let store = (!edits.is_empty()).then(|| match studio.shell.platform {
            Platform::Bundle { has_learner: true } => AppCommand::Report { report: bundle::report(studio) },
            _ => AppCommand::Store { edits },
        });
        locks.into_iter().chain(store).chain(downloads).collect()
    }

    /// Returns the command that updates the address bar and the title, if the link to the screen or the language has
    /// changed and no link is still being followed.
    fn address_command(&mut self, studio: &Studio, is_new_language: bool) -> Option<AppCommand> {
        if self.is_following_link && (studio.opener.progress().is_some() || studio.catalogue.is_awaiting_pack()) {
            return None;
        }
        let link = studio.tabs.link();
        let is_new_link = self.address.as_ref() != Some(&link);
        if !is_new_link && !is_new_language {
            return None;
        }
        let title = match (&link, studio.tabs.play.pick()) {
            (Link::Editor(_), _) => tr!("browser-title-editor").to_owned(),
            (Link::Source(_) | Link::Puzzle(_), Some(pick)) => tr!("browser-title-puzzle", title = pick.shown_title()),
            _ => tr!("page-title").to_owned(),
        };
        // Saving in the Editor changes its address, but is no step to go back on.
        let is_in_editor = matches!((&self.address, &link), (Some(Link::Editor(_)), Link::Editor(_)));
        let is_step = !std::mem::take(&mut self.is_following_link) && !is_in_editor && is_new_link;
        Some(AppCommand::Address { link: self.address.insert(link).to_string(), title, is_step })
    }
}
