//! A code on the screen: to scan, to type, or to copy as a link.

use egui::{Label, TextureHandle, Ui, vec2};

use super::parts::note;
use super::reach;
use crate::app::message::Message;
use crate::app::online::{Connection, ServerCommand};
use crate::app::studio::Studio;
use crate::language::tr;
use crate::library::{Invitation, Site};
use crate::records::MembershipKey;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::qr_code;

#[derive(Default)]
pub struct Poster {
    /// The link that was last shown, and its cached QR code.
    drawn: Option<(String, Option<TextureHandle>)>,
}

impl Poster {
    fn show(&mut self, ui: &mut Ui, kit: &Kit, studio: &Studio, connection: &Connection, code: &str, link: String) {
        if Site::read(connection.public_address()).is_some_and(|site| site.is_local()) {
            if studio.online.hosting.hosts(&connection.membership) {
                return kit.problem(ui, tr!("host-no-network"));
            }
            note(ui, kit, &tr!("host-local-only", option = "--host 0.0.0.0"));
        }
        let kept = self.drawn.take().filter(|(drawn, _)| *drawn == link);
        let (_, texture) = self.drawn.insert(kept.unwrap_or_else(|| (link.clone(), qr_code::texture(ui, &link))));
        let side = (ui.ctx().content_rect().height() - 500.0).clamp(180.0, 420.0).min(ui.available_width());
        let (_, square) = ui.allocate_space(vec2(ui.available_width(), side));
        if let Some(texture) = texture {
            qr_code::paint(ui, square, texture);
        }
        ui.vertical_centered(|ui| {
            ui.label(kit.heading(code, 28.0));
            ui.add(Label::new(kit.heading(connection.public_address(), 15.0).color(kit.palette.faint)).wrap());
        });
        if kit.button(tr!("teacher-copy-link")).icon(Icon::LINK).show_wide(ui, ui.available_width()) {
            ui.ctx().copy_text(link);
            studio.services().events.tell(Message::LinkCopied);
        }
    }

    pub fn class_code(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &MembershipKey) {
        reach::status(ui, kit, studio, key);
        let Some(teacher) = studio.online.memberships.usable(key) else { return };
        let Some(code) = teacher.me.as_ref().and_then(|me| me.code.as_ref()) else { return };
        self.show(ui, kit, studio, teacher, code, teacher.link_to(Invitation::Join(code.clone())));
    }

    /// Shows a `code` that works once, with an explanation that suits the `command` that asked for it.
    pub fn one_time_code(
        &mut self,
        ui: &mut Ui,
        kit: &Kit,
        studio: &Studio,
        connection: &Connection,
        command: &ServerCommand,
        code: &str,
    ) {
        let words = match command {
            ServerCommand::InvitePupil(pupil) => {
                tr!("teacher-pupil-code", name = pupil.name)
            }
            ServerCommand::RestoreTeacher(class) => {
                tr!("operator-restore-code", class = class.name)
            }
            ServerCommand::InviteTeacher => tr!("operator-invite-code").to_owned(),
            _ => tr!("teacher-key-code").to_owned(),
        };
        ui.add(Label::new(words).wrap());
        self.show(ui, kit, studio, connection, code, connection.link_to(Invitation::Return(code.to_owned())));
    }
}
