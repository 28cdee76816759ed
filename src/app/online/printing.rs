//! Pupils' cards and a teacher's key, as PDF files.

use serde::{Deserialize, Serialize};

use crate::app::chores::Done;
use crate::app::message::Message;
use crate::effort::Effort;
use crate::format::Cause;
use crate::library::{Invitation, Link, pupil_picture};
use crate::picture::sheet::{Paper, SignInCard, Worksheet};
use crate::protocol::{Card, Secret};
use crate::storage::{Place, Writing};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CardSet {
    /// The title of the class.
    pub class: String,
    /// Where pupils' devices reach the server.
    pub address: String,
    pub cards: Vec<Card>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KeySheet {
    /// The title of the class.
    pub class: String,
    pub address: String,
    pub key: Secret,
}

/// What is to be written where.
#[derive(Serialize, Deserialize)]
pub struct Printing<T> {
    pub contents: T,
    pub paper: Paper,
    pub file: Place,
}

pub fn print_cards(
    Printing { contents, paper, file }: Printing<CardSet>,
    _effort: Effort<'_>,
) -> Result<Done, Message> {
    let CardSet { class, address, cards } = contents;
    let cards: Vec<SignInCard<'_>> = cards
        .iter()
        .map(|Card { name, code, picture, .. }| SignInCard {
            name,
            code,
            link: format!("{address}#{}", Link::Invitation(Invitation::Join(code.clone()))),
            picture: &pupil_picture(*picture).pieces,
        })
        .collect();
    match write(Worksheet::of_cards(&class, &address, &cards, paper), &file)?.warning() {
        Some(warning) => Err(Message::PrintedWithGaps(file, warning)),
        None => Ok(Message::Printed(file).into()),
    }
}

/// A title with letters that cannot be drawn does the key no harm, so nothing is said of those.
pub fn print_key(Printing { contents, paper, file }: Printing<KeySheet>, _effort: Effort<'_>) -> Result<Done, Message> {
    write(Worksheet::of_key(&contents.class, &contents.address, &contents.key.grouped(), paper), &file)?;
    Ok(Message::Printed(file).into())
}

fn write(sheet: Result<Worksheet, Cause>, file: &Place) -> Result<Worksheet, Message> {
    let sheet = sheet.map_err(|cause| cause.in_file(file))?;
    file.write(&sheet.to_pdf().map_err(|cause| cause.in_file(file))?, Writing::Over)?;
    Ok(sheet)
}
