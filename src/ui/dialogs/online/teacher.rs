//! The teacher's page for a class: who is here, who wants to come in, and the tabs.

use egui::{Rect, Ui, vec2};

use super::figures::FigureGallery;
use super::live_boards::LiveBoards;
use super::parts::{note, problem};
use super::poster::Poster;
use super::pupil_list::PupilList;
use super::{packs, requests};
use crate::app::actions;
use crate::app::dialogs::Purpose;
use crate::app::message::Message;
use crate::app::online::{Contact, KeyedPage, OnlinePage, ServerCommand};
use crate::app::studio::Studio;
use crate::language::tr;
use crate::library::shown_pack_title;
use crate::protocol::Profile;
use crate::records::{Membership, MembershipKey};
use crate::ui::dialogs::class::ClassDialog;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::menu;
use crate::ui::text::fitted_label;
use crate::ui::theme::{GAP, TARGET, bold};
use crate::ui::widgets::{Cut as _, button_cells, halves, row, wrapped};

/// The most pupils that come by the code between two looks at the server. More at once are a pasted class list.
const MAX_FIRST_PUPILS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum TeacherTab {
    #[default]
    Now,
    Progress,
    Figures,
    Pupils,
    Packs,
}

/// What a button or a menu entry in the class's header does.
enum MenuChoice {
    Open(KeyedPage),
    Send(ServerCommand),
    Export,
    Forget,
    SetPin,
    StopHosting,
}

#[derive(Default)]
pub struct TeacherPage {
    tab: TeacherTab,
    /// Whether the class had no pupil when its page was last shown.
    was_empty: bool,
    live_boards: LiveBoards,
    progress: ClassDialog,
    figures: FigureGallery,
    pupil_list: PupilList,
}

impl TeacherPage {
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, poster: &mut Poster, key: &MembershipKey) {
        let Some(teacher) = studio.online.memberships.usable(key) else { return };
        // The dialog keeps its size, so that nothing moves under the teacher's finger as pupils come.
        ui.set_min_height((ui.ctx().content_rect().height() - 160.0).min(680.0));
        match (teacher.contact(), teacher.failure()) {
            (Contact::Refused, _) => {
                kit.problem(ui, tr!("teacher-key-unknown"));
                return wrapped(ui, |ui| {
                    for (label, page) in [
                        (tr!("online-have-key"), OnlinePage::TypeKey(None)),
                        (tr!("teacher-forget-here"), OnlinePage::Leave(key.clone())),
                    ] {
                        if kit.button(label).show(ui) {
                            studio.go_online(page);
                        }
                    }
                });
            }
            (_, Some(failure)) => {
                kit.problem(ui, &tr!("teacher-offline", problem = Message::from(failure.clone())));
            }
            (Contact::Connecting, None) => note(ui, kit, tr!("online-looking")),
            _ => problem(ui, kit, studio),
        }
        let Some(me) = teacher.me.clone() else { return };
        // The first pupil's board takes the place of the code, which the others have yet to scan.
        let has_first_pupil = std::mem::replace(&mut self.was_empty, me.pupils.is_empty()) && !me.pupils.is_empty();
        if has_first_pupil && me.is_reached && !me.packs.is_empty() && me.pupils.len() <= MAX_FIRST_PUPILS {
            studio.go_online(OnlinePage::Keyed(key.clone(), KeyedPage::ClassCode));
        }
        header(ui, kit, studio, key, &me);
        if let Some(answer) =
            requests::show(ui, kit, &me, !(self.live_boards.hides_names && self.tab == TeacherTab::Now))
        {
            studio.online.send(key, answer);
        }
        self.tabs(ui, kit, studio, key, &me);
        match (self.tab, studio.class.class().cloned()) {
            (TeacherTab::Now, _) if me.pupils.is_empty() || me.packs.is_empty() => {
                Self::first_steps(ui, kit, studio, poster, key, &me);
            }
            (TeacherTab::Now, Some(class)) => self.live_boards.show(ui, kit, &class),
            (TeacherTab::Now, None) => note(ui, kit, tr!("teacher-reading")),
            (TeacherTab::Progress, _) if me.packs.is_empty() => note(ui, kit, tr!("teacher-no-pack")),
            (TeacherTab::Progress, class) => {
                let others = class.map_or(0, |class| class.seats.len() - class.pupils.len());
                if others > 0 {
                    note(ui, kit, &tr!("audience-others", count = others));
                }
                let if_empty = if me.pupils.is_empty() { tr!("teacher-nobody") } else { "" };
                self.progress.marks(ui, kit, studio, if_empty, if others > 0 { 364.0 } else { 340.0 });
            }
            (TeacherTab::Figures, _) => self.figures.show(ui, kit, studio, key, &me),
            (TeacherTab::Pupils, _) => self.pupil_list.show(ui, kit, studio, key, &me.pupils),
            (TeacherTab::Packs, _) => {
                packs::show(ui, kit, studio, key, &me);
                packs::chapters(ui, kit, studio, key);
            }
        }
    }

    fn tabs(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &MembershipKey, me: &Profile) {
        let figures = match studio.class.figures().len() {
            0 => tr!("class-figures-tab").to_owned(),
            count => format!("{} · {count}", tr!("class-figures-tab")),
        };
        let tabs = [
            (TeacherTab::Now, tr!("teacher-tab-now")),
            (TeacherTab::Progress, tr!("teacher-tab-progress")),
            (TeacherTab::Figures, &figures),
            (TeacherTab::Pupils, tr!("teacher-tab-pupils")),
            (TeacherTab::Packs, tr!("teacher-tab-packs")),
        ];
        let widths = tabs.map(|(_, label)| kit.button(label).width(ui).max(96.0));
        let is_tight = widths.iter().map(|width| width + 4.0).sum::<f32>() > ui.available_width();
        let mut rest = Rect::NOTHING;
        // Tabs that do not fit on one line share two.
        for line in tabs.chunks(if is_tight { 3 } else { tabs.len() }) {
            (_, rest) = ui.allocate_space(vec2(ui.available_width(), TARGET));
            let mut next = button_cells(ui, rest, &line.iter().map(|&(_, label)| label).collect::<Vec<_>>(), 4.0);
            for &(tab, label) in line {
                let width = if is_tight { next().width() } else { widths[tab as usize] };
                if kit.button(label).chosen(tab == self.tab).show_at(ui, rest.cut_left(width, 4.0)) {
                    self.tab = tab;
                }
            }
        }
        let Some(shown) = studio
            .class
            .pack()
            .cloned()
            .filter(|_| matches!(self.tab, TeacherTab::Now | TeacherTab::Progress) && !me.pupils.is_empty())
        else {
            return;
        };
        if rest.width() < 300.0 {
            (_, rest) = ui.allocate_space(vec2(ui.available_width(), TARGET));
        }
        let hide =
            kit.button(tr!("teacher-hide-names")).chosen(self.live_boards.hides_names).tip(tr!("teacher-hide-tip"));
        let opener = kit.button(shown_pack_title(&shown.title)).menu(false);
        let opener = opener.respond_at(
            ui,
            rest.cut_right(opener.width(ui).min(rest.width() - hide.width(ui) - GAP), GAP),
            ui.scope_id().with("pack"),
        );
        let choices: Vec<_> =
            me.packs.iter().rev().map(|pack| kit.button(shown_pack_title(&pack.title)).flat()).collect();
        if let Some(pack) = menu::show(&opener, &choices).and_then(|index| me.packs.iter().rev().nth(index)) {
            let teacher = studio.online.memberships.find(key);
            studio.class.show_pack(teacher.map(|teacher| teacher.membership.library_id(pack).clone()));
        }
        if self.tab == TeacherTab::Now && hide.show_at(ui, rest.cut_right(hide.width(ui), GAP)) {
            self.live_boards.hides_names ^= true;
        }
    }

    /// Shows the two steps that a class needs before its first lesson: a pack, and pupils.
    fn first_steps(
        ui: &mut Ui,
        kit: &Kit,
        studio: &mut Studio,
        poster: &mut Poster,
        key: &MembershipKey,
        me: &Profile,
    ) {
        ui.add_space(GAP);
        halves(ui, |ui, half| {
            // A column would spread its lines of text from edge to edge.
            ui.vertical(|ui| {
                ui.label(
                    kit.heading(if half == 0 { tr!("teacher-step-puzzles") } else { tr!("teacher-step-pupils") }, 19.0),
                );
                if half == 0 {
                    packs::show(ui, kit, studio, key, me);
                    // The long list of chapters would keep the second step out of sight on a phone.
                    if me.packs.is_empty() {
                        packs::chapters(ui, kit, studio, key);
                    }
                    return;
                }
                if kit.button(tr!("teacher-paste-list")).icon(Icon::PASTE).tip(tr!("teacher-paste-tip")).show(ui) {
                    studio.go_online(OnlinePage::Keyed(key.clone(), KeyedPage::ClassList));
                }
                note(ui, kit, tr!("teacher-or-scan"));
                poster.class_code(ui, kit, studio, key);
            });
        });
    }
}

/// Divides `room` among buttons, in proportion to their `natural` widths.
fn shared_out<const COUNT: usize>(room: f32, natural: [f32; COUNT]) -> [f32; COUNT] {
    let scale = room / natural.iter().sum::<f32>();
    natural.map(|width| (width * scale).floor())
}

fn header(ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &MembershipKey, me: &Profile) {
    let here = me.pupils.iter().filter(|pupil| pupil.is_here).count();
    let mut words = if me.pupils.is_empty() {
        tr!("teacher-no-pupils").to_owned()
    } else {
        tr!("teacher-here-of", count = here, total = me.pupils.len())
    };
    if me.is_closed {
        words = format!("{words} · {}", tr!("teacher-closed"));
    }
    if kit.is_narrow {
        note(ui, kit, &words);
    }
    let (_, mut rest) = ui.allocate_space(vec2(ui.available_width(), TARGET));
    let more = kit.button(tr!("teacher-more")).icon(Icon::MORE).icon_only();
    let hosted = studio.online.hosted_classes().find(|teacher| teacher.key() == key).map(|teacher| &teacher.membership);
    let mut choice =
        more_menu(kit, &more.respond_at(ui, rest.cut_right(TARGET, GAP), ui.scope_id().with("more")), me, hosted);
    let print = kit.button(tr!("teacher-print-cards")).icon_if_roomy(Icon::PRINT).enabled(!me.pupils.is_empty());
    let code = kit.button(tr!("teacher-show-code"));
    let natural = [print.width(ui), code.width(ui)];
    let [print_width, code_width] = shared_out((rest.width() - GAP).min(natural.iter().sum()), natural);
    if print.show_at(ui, rest.cut_right(print_width, GAP)) {
        choice = Some(MenuChoice::Send(ServerCommand::PrintCards(me.pupils.clone())));
    }
    if code.show_at(ui, rest.cut_right(code_width, GAP)) {
        choice = Some(MenuChoice::Open(KeyedPage::ClassCode));
    }
    if !kit.is_narrow {
        row(ui, "here", rest, |ui| ui.add(fitted_label(ui, &words, &bold(15.0), kit.palette.faint, TARGET)));
    }
    match choice {
        Some(MenuChoice::Open(page)) => studio.go_online(OnlinePage::Keyed(key.clone(), page)),
        Some(MenuChoice::Send(command)) => studio.online.send(key, command),
        Some(MenuChoice::Export) => {
            let name = format!("{} {}", me.class.as_deref().unwrap_or_default(), studio.now().clock.date());
            studio.ask_path_over(Purpose::ExportClass(key.clone(), name));
        }
        Some(MenuChoice::Forget) => studio.go_online(OnlinePage::Leave(key.clone())),
        Some(MenuChoice::SetPin) => studio.go_online(OnlinePage::Unlock(key.clone())),
        Some(MenuChoice::StopHosting) => actions::stop_hosting(studio),
        None => {}
    }
}

/// Shows the class's menu. `hosted` is the teacher's membership, if the class is hosted on this computer.
fn more_menu(kit: &Kit, opener: &egui::Response, me: &Profile, hosted: Option<&Membership>) -> Option<MenuChoice> {
    let confirm = |command| MenuChoice::Open(KeyedPage::Confirm(command));
    let mut entries = vec![
        (tr!("teacher-rename-class"), Icon::EDIT, MenuChoice::Open(KeyedPage::RenameClass)),
        (
            if me.is_closed { tr!("teacher-open-up") } else { tr!("teacher-close-up") },
            Icon::CLASS,
            MenuChoice::Send(ServerCommand::SetClosed(!me.is_closed)),
        ),
        (tr!("teacher-new-code"), Icon::REDO, confirm(ServerCommand::NewCode)),
        (tr!("teacher-language"), Icon::GLOBE, MenuChoice::Open(KeyedPage::Language)),
        (tr!("teacher-devices"), Icon::SQUARES, MenuChoice::Open(KeyedPage::Devices)),
        (tr!("teacher-export"), Icon::SAVE, MenuChoice::Export),
        (tr!("teacher-other-device"), Icon::LINK, MenuChoice::Send(ServerCommand::HandOverKey)),
        (tr!("teacher-show-key"), Icon::KEY, MenuChoice::Open(KeyedPage::Key)),
        (tr!("teacher-new-key"), Icon::KEY, confirm(ServerCommand::NewKey)),
        if hosted.is_some_and(|membership| membership.lock.is_none()) {
            (tr!("teacher-lock"), Icon::KEY, MenuChoice::SetPin)
        } else {
            (tr!("teacher-forget"), Icon::CLOSE, MenuChoice::Forget)
        },
        (tr!("teacher-delete-class"), Icon::DELETE, confirm(ServerCommand::DeleteClass)),
    ];
    entries.splice(..0, hosted.map(|_| (tr!("host-stop"), Icon::PAUSE, MenuChoice::StopHosting)));
    let buttons: Vec<_> = entries.iter().map(|(label, icon, _)| kit.button(label).icon(*icon).flat()).collect();
    entries.into_iter().nth(menu::show(opener, &buttons)?).map(|(.., choice)| choice)
}
