//! Pupils' cards and a teacher's key, as PDF files.

use serde::{Deserialize, Serialize};

use crate::app::background_writes::{WriteJob, WriteReport};
use crate::app::jobs::{Runner, WorkerJob};
use crate::app::message::Message;
use crate::effort::Effort;
use crate::format::Cause;
use crate::language::Language;
use crate::library::{Invitation, Link, pupil_picture};
use crate::picture::sheet::{Paper, SignInCard, Worksheet};
use crate::protocol::{Card, Secret};
use crate::storage::{Place, Writing};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CardSet {
    /// The title of the class.
    pub class: String,
    /// The address at which pupils' devices reach the server.
    pub address: String,
    pub cards: Vec<Card>,
    /// The language of the class, if it has one. A job is told its language by the runner, so this is not sent.
    #[serde(skip)]
    pub language: Option<Language>,
}

impl CardSet {
    /// Starts to write the cards to a PDF file, in the class's language if it has one.
    pub(in crate::app) fn print_to(&self, file: Place, paper: Paper, runner: &Runner) -> WriteJob {
        let language = self.language.unwrap_or_else(Language::current);
        language.speak(|| runner.send(PrintCards { contents: self.clone(), paper, file }))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KeySheet {
    /// The title of the class.
    pub class: String,
    pub address: String,
    pub key: Secret,
}

impl KeySheet {
    /// Starts to write the teacher's key to a PDF file.
    pub(in crate::app) fn print_to(self, file: Place, paper: Paper, runner: &Runner) -> WriteJob {
        runner.send(PrintKey { contents: self, paper, file })
    }
}

/// Writes the pupils' sign-in cards to a PDF file.
#[derive(Serialize, Deserialize)]
pub struct PrintCards {
    pub contents: CardSet,
    pub paper: Paper,
    pub file: Place,
}

impl WorkerJob for PrintCards {
    type Output = Result<WriteReport, Message>;
    const USES_FILES: bool = true;

    fn run(self, _effort: Effort<'_>) -> Self::Output {
        let Self { contents, paper, file } = self;
        let CardSet { class, address, cards, .. } = contents;
        let cards: Vec<SignInCard<'_>> = cards
            .iter()
            .map(|Card { name, code, picture, .. }| SignInCard {
                name,
                code,
                link: format!("{address}#{}", Link::Invitation(Invitation::Join(code.clone()))),
                picture: &pupil_picture(*picture).pieces,
            })
            .collect();
        match write_pdf(Worksheet::of_cards(&class, &address, &cards, paper), &file)?.warning() {
            Some(warning) => Err(Message::PrintedWithGaps(file, Box::new(warning))),
            None => Ok(Message::Printed(file).into()),
        }
    }
}

/// Writes a teacher's key to a PDF file. There is no warning if some letters of the class's title cannot be drawn,
/// since the key still works.
#[derive(Serialize, Deserialize)]
pub struct PrintKey {
    pub contents: KeySheet,
    pub paper: Paper,
    pub file: Place,
}

impl WorkerJob for PrintKey {
    type Output = Result<WriteReport, Message>;
    const USES_FILES: bool = true;

    fn run(self, _effort: Effort<'_>) -> Self::Output {
        let Self { contents, paper, file } = self;
        write_pdf(Worksheet::of_key(&contents.class, &contents.address, &contents.key.grouped(), paper), &file)?;
        Ok(Message::Printed(file).into())
    }
}

fn write_pdf(sheet: Result<Worksheet, Cause>, file: &Place) -> Result<Worksheet, Message> {
    let sheet = sheet.map_err(|cause| cause.in_file(file))?;
    file.write(&sheet.to_pdf().map_err(|cause| cause.in_file(file))?, Writing::Over)?;
    Ok(sheet)
}
