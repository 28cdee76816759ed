//! Handing puzzles out: as worksheets, as a pack, or one as a code.

use std::sync::Arc;

use super::{Handout, Order};
use crate::app::chores::ChoreJob;
use crate::app::events::Events;
use crate::app::jobs::Runner;
use crate::app::message::Message;
use crate::effort::Effort;
use crate::format::{bitmap, code};
use crate::library::{Pick, save_pack};
use crate::model::{Cover, Data, Pack, Piece};
use crate::picture::{solution_picture, thumbnail};
use crate::storage::{Place, Writing};

impl Handout {
    pub(in crate::app) fn print_to(&self, file: Place, data: &Arc<Data>, runner: &Runner) -> ChoreJob {
        runner.send((self.order.clone(), file, Arc::clone(data)), print)
    }

    /// With no title of its own, the pack is called after its file.
    pub(in crate::app) fn pack_to(&self, file: Place, runner: &Runner) -> ChoreJob {
        runner.send((self.order.clone(), file), pack)
    }
}

pub fn print((order, file, data): (Order, Place, Arc<Data>), effort: Effort<'_>) -> Result<Message, Message> {
    let sheet = order.worksheet(&data.sets, effort).map_err(|cause| cause.in_file(&file))?;
    let bytes = sheet.to_pdf().map_err(|cause| cause.in_file(&file))?;
    if !effort.is_over() {
        file.write(&bytes, Writing::Over)?;
    }
    match sheet.warning() {
        Some(warning) => Err(Message::PrintedWithGaps(file, warning)),
        None if order.options.is_true_size => Ok(Message::PrintedTrueSize(file)),
        None => Ok(Message::Printed(file)),
    }
}

pub fn pack((Order { items, cover, .. }, file): (Order, Place), effort: Effort<'_>) -> Result<Message, Message> {
    let title = Some(cover.title.trim()).filter(|title| !title.is_empty()).map_or(file.stem(), str::to_owned);
    let pack = Pack { cover: Cover { title, ..cover }, members: items.iter().map(Pick::member).collect() };
    if !effort.is_over() {
        save_pack(&file, &pack, Writing::Over)?;
    }
    Ok(Message::Packed(file))
}

/// For the clipboard.
pub fn code_of(item: &Pick, events: &Events) -> String {
    events.tell(Message::CodeCopied(item.title().to_owned()));
    code::write(&item.titled())
}

/// Writes the silhouette, or the pieces, as a PNG. Returns what to tell of it.
pub fn export_picture(pieces: &[Piece], file: Place, with_pieces: bool) -> Result<Message, Message> {
    const SIZE: u32 = 1024;
    let draw = if with_pieces { solution_picture } else { thumbnail };
    file.write(&bitmap::write_png(&draw(pieces, SIZE)).map_err(|fault| fault.in_file(&file))?, Writing::Over)?;
    Ok(Message::Exported(file))
}
