//! The children who wait to be let in, each beside the picture that their own screen shows.

use egui::{Color32, Label, Rect, Role, Stroke, StrokeKind, Ui, vec2};

use super::pupil_tile::paint_picture;
use crate::app::online::ServerCommand;
use crate::language::tr;
use crate::library::{pupil_picture, shown_puzzle_title};
use crate::protocol::{JoinRequest, ListedPupil, Profile};
use crate::ui::button::Button;
use crate::ui::kit::Kit;
use crate::ui::menu;
use crate::ui::theme::{CARD_ROUNDING, GAP, Palette, TARGET, bold};
use crate::ui::widgets::{Cut as _, announce, name_area, row, wrapped};

/// The most requests that are shown at once.
const MAX_SHOWN: usize = 3;
/// The side of the picture in a request's banner, in points.
const PICTURE_SIDE: f32 = 64.0;

/// Shows the requests to join the class, without the children's names unless `has_names`. Returns the command for the
/// teacher's answer, if one was given.
pub fn show(ui: &mut Ui, kit: &Kit, me: &Profile, has_names: bool) -> Option<ServerCommand> {
    let mut answer = None;
    if me.requests.len() > 1 {
        let plain = me.plain_requests();
        let label = if plain.len() == me.requests.len() {
            tr!("teacher-let-all-in").to_owned()
        } else {
            tr!("teacher-let-some-in", count = plain.len())
        };
        wrapped(ui, |ui| {
            let let_in = kit.button(&label).primary().tip(tr!("teacher-let-in-tip"));
            if let_in.enabled(!plain.is_empty()).show(ui) {
                answer = Some(ServerCommand::Admit(plain));
            }
            if kit.button(tr!("teacher-no-to-all")).show(ui) {
                answer = Some(ServerCommand::Reject(me.requests.iter().map(|request| request.id).collect()));
            }
            ui.add(Label::new(kit.note(tr!("teacher-requests", count = me.requests.len()))).extend());
        });
    }
    for request in me.requests.iter().take(MAX_SHOWN) {
        answer = ui.push_id(request.id, |ui| banner(ui, kit, me, request, has_names)).inner.or(answer);
    }
    answer
}

/// Says what the child of `request` wants. `name` is `None` while names are hidden.
fn wish(me: &Profile, request: &JoinRequest, name: Option<&str>) -> String {
    match (me.pupil(request.pupil).map(|pupil| pupil.is_here), name) {
        (Some(true), Some(name)) => tr!("teacher-asks-twice", name = name),
        (Some(true), None) => tr!("teacher-anon-asks-twice").to_owned(),
        (Some(false), Some(name)) => tr!("teacher-asks", name = name),
        (Some(false), None) => tr!("teacher-anon-asks").to_owned(),
        (None, Some(name)) => tr!("teacher-asks-new", name = name),
        (None, None) => tr!("teacher-anon-asks-new").to_owned(),
    }
}

fn banner(ui: &mut Ui, kit: &Kit, me: &Profile, request: &JoinRequest, has_names: bool) -> Option<ServerCommand> {
    let name = has_names.then_some(&*request.name);
    let words = wish(me, request, name);
    let absent: Vec<&ListedPupil> = me.pupils.iter().filter(|pupil| !pupil.is_here).collect();
    let let_in = kit.button(tr!("teacher-let-in")).primary();
    let refuse = kit.button(tr!("teacher-refuse"));
    let may_be_listed = me.pupil(request.pupil).is_none() && has_names && !absent.is_empty();
    let identify = may_be_listed.then(|| kit.button(tr!("teacher-it-is")));
    let (buttons_width, buttons_height) = if kit.is_narrow {
        (0.0, TARGET + GAP)
    } else {
        ([let_in, refuse].iter().chain(&identify).map(|button| button.width(ui) + GAP).sum(), 0.0)
    };
    let words_width = ui.available_width() - PICTURE_SIDE - 3.0 * GAP - buttons_width;
    let words_height = ui.painter().layout(words.clone(), bold(15.0), Color32::PLACEHOLDER, words_width).size().y;
    let (_, rect) =
        ui.allocate_space(vec2(ui.available_width(), words_height.max(PICTURE_SIDE) + buttons_height + 8.0));
    ui.painter().rect(
        rect,
        CARD_ROUNDING,
        Palette::GOLD.gamma_multiply(0.16),
        Stroke::new(1.0, kit.palette.line),
        StrokeKind::Inside,
    );
    let mut room = rect.shrink2(vec2(GAP, 4.0));
    let mut buttons = if kit.is_narrow { room.cut_bottom(buttons_height, 0.0) } else { room };
    buttons = Rect::from_center_size(buttons.center(), vec2(buttons.width(), TARGET));
    let natural: f32 = [let_in, refuse].iter().chain(&identify).map(|button| button.width(ui)).sum();
    let squeeze = ((buttons.width() - 2.0 * GAP) / natural).min(1.0);
    let mut press = |ui: &Ui, id: &str, button: Button<'_>| {
        let response = button.respond_at(
            ui,
            buttons.cut_right((squeeze * button.width(ui)).max(TARGET), GAP),
            ui.scope_id().with(id),
        );
        response.accessible_name(format!("{}: {}", button.label(), name.unwrap_or(tr!("teacher-someone"))))
    };
    let mut answer = press(ui, "let in", let_in).clicked().then(|| ServerCommand::Admit(vec![request.id]));
    if press(ui, "refuse", refuse).clicked() {
        answer = Some(ServerCommand::Reject(vec![request.id]));
    }
    if let Some(identify) = identify {
        let choices: Vec<_> = absent.iter().map(|pupil| kit.button(&pupil.name).flat()).collect();
        let chosen = menu::show(&press(ui, "identify", identify), &choices);
        answer = chosen.map(|index| ServerCommand::AdmitAs(request.id, absent[index].id)).or(answer);
    }
    if !kit.is_narrow {
        room.max.x = buttons.right();
    }
    let picture = room.cut_left(PICTURE_SIDE, GAP);
    paint_picture(ui, kit, picture, request.picture, 1.0);
    let title = shown_puzzle_title(pupil_picture(request.picture));
    let description = name.map_or_else(
        || tr!("teacher-anon-picture", title = title),
        |name| tr!("teacher-picture-of", name = name, title = title),
    );
    name_area(ui, picture, "picture", Role::Image, &description);
    row(ui, "words", room, |ui| announce(&ui.add(Label::new(kit.heading(words, 15.0)).wrap())));
    answer
}
