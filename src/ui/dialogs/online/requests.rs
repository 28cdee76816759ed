//! The children who wait to be let in, each beside the picture that their own screen shows.

use egui::{Label, Rect, Role, Stroke, StrokeKind, Ui, vec2};

use super::pupil_tile::paint_picture;
use crate::app::online::ServerCommand;
use crate::library::pupil_picture;
use crate::protocol::{JoinRequest, ListedPupil, Profile};
use crate::ui::kit::Kit;
use crate::ui::menu;
use crate::ui::theme::{CARD_ROUNDING, GAP, Palette, TARGET};
use crate::ui::widgets::{Cut as _, announce, counted, line, name_area, row};

/// The most requests that are shown at once.
const MAX_SHOWN: usize = 3;
/// The height of one request's banner, in points.
const BANNER_HEIGHT: f32 = 72.0;

/// Shows the requests to join the class, without the children's names unless `has_names`. Returns the command for the
/// teacher's answer, if one was given.
pub fn show(ui: &mut Ui, kit: &Kit, me: &Profile, has_names: bool) -> Option<ServerCommand> {
    let mut answer = None;
    if me.requests.len() > 1 {
        let plain = me.plain_requests();
        let label =
            if plain.len() == me.requests.len() { "Let all in".to_owned() } else { format!("Let {} in", plain.len()) };
        line(ui, |ui| {
            let let_in = kit
                .button(&label)
                .primary()
                .tip("Those whose name is in use, or asked for twice, are left for you to look at");
            if let_in.enabled(!plain.is_empty()).show(ui) {
                answer = Some(ServerCommand::Admit(plain));
            }
            if kit.button("No to all").show(ui) {
                answer = Some(ServerCommand::Reject(me.requests.iter().map(|request| request.id).collect()));
            }
            ui.add(Label::new(kit.note(format!("{} waiting", counted(me.requests.len(), "request")))).truncate());
        });
    }
    for request in me.requests.iter().take(MAX_SHOWN) {
        answer = ui.push_id(request.id, |ui| banner(ui, kit, me, request, has_names)).inner.or(answer);
    }
    answer
}

fn banner(ui: &mut Ui, kit: &Kit, me: &Profile, request: &JoinRequest, has_names: bool) -> Option<ServerCommand> {
    let (_, rect) =
        ui.allocate_space(vec2(ui.available_width(), BANNER_HEIGHT + if kit.is_narrow { TARGET + GAP } else { 0.0 }));
    ui.painter().rect(
        rect,
        CARD_ROUNDING,
        Palette::GOLD.gamma_multiply(0.16),
        Stroke::new(1.0, kit.palette.line),
        StrokeKind::Inside,
    );
    let mut room = rect.shrink2(vec2(GAP, 4.0));
    let mut buttons = if kit.is_narrow { room.cut_bottom(TARGET + GAP, 0.0) } else { room };
    buttons = Rect::from_center_size(buttons.center(), vec2(buttons.width(), TARGET));
    let (pupil, who) = (me.pupil(request.pupil), if has_names { &request.name } else { "Someone" });
    let mut press = |ui: &Ui, label: &str, is_primary: bool| {
        let button = if is_primary { kit.button(label).primary() } else { kit.button(label) };
        let response = button.respond_at(ui, buttons.cut_right(button.width(ui), GAP), ui.scope_id().with(label));
        response.accessible_name(format!("{label}: {who}"))
    };
    let mut answer = press(ui, "Let in", true).clicked().then(|| ServerCommand::Admit(vec![request.id]));
    if press(ui, "No", false).clicked() {
        answer = Some(ServerCommand::Reject(vec![request.id]));
    }
    let absent: Vec<&ListedPupil> = me.pupils.iter().filter(|pupil| !pupil.is_here).collect();
    if pupil.is_none() && has_names && !absent.is_empty() {
        let choices: Vec<_> = absent.iter().map(|pupil| kit.button(&pupil.name).flat()).collect();
        let chosen = menu::show(&press(ui, "It is…", false), &choices);
        answer = chosen.map(|index| ServerCommand::AdmitAs(request.id, absent[index].id)).or(answer);
    }
    if !kit.is_narrow {
        room.max.x = buttons.right();
    }
    let picture = room.cut_left(room.height(), GAP);
    paint_picture(ui, kit, picture, request.picture, 1.0);
    name_area(
        ui,
        picture,
        "picture",
        Role::Image,
        &format!("The picture of {who}: {}", pupil_picture(request.picture).title),
    );
    let words = match pupil {
        Some(pupil) if pupil.is_here => {
            format!("{who} wants to come in, but is playing on another device. Is it the same child?")
        }
        Some(_) => format!("{who} wants to come in"),
        None => format!("{who} is not on the list, and wants to join"),
    };
    row(ui, "words", room, |ui| announce(&ui.add(Label::new(kit.heading(words, 15.0)).wrap())));
    answer
}
