//! Whether pupils' devices reach a server on this computer, and what to try while none does.

use egui::{Id, Label, Ui, vec2};

use super::parts::note;
use crate::app::online::{KeyedPage, OnlinePage};
use crate::app::studio::Studio;
use crate::language::tr;
use crate::records::MembershipKey;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::{Cut as _, column};

/// How long a code is on show, with no device getting through, before the teacher is offered advice.
const ADVICE_DELAY_SECONDS: f64 = 30.0;

/// Shows in one line how pupils' devices are getting on with the class of `key`, if its server is on this computer. The
/// line keeps its height, so that the QR code below stays still while it is scanned.
pub fn status(ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &MembershipKey) {
    let teacher = studio.online.memberships.usable(key).filter(|teacher| !teacher.network_addresses().is_empty());
    let Some((teacher, me)) = teacher.and_then(|teacher| Some((teacher, teacher.me.as_ref()?))) else { return };
    if studio.online.hosting.has_moved && studio.online.hosting.hosts(&teacher.membership) {
        note(ui, kit, tr!("host-moved"));
    }
    let now = studio.now().seconds;
    let waited = now - ui.data_mut(|data| *data.get_temp_mut_or(Id::unique("waiting since"), now));
    let needs_advice = !me.is_reached && waited >= ADVICE_DELAY_SECONDS;
    let (icon, colour, words) = match me.pupils.iter().filter(|pupil| pupil.is_here).count() {
        _ if needs_advice => (Icon::WARNING, kit.palette.accent, tr!("host-unreached").to_owned()),
        _ if !me.is_reached => (Icon::CLOCK, kit.palette.faint, tr!("host-waiting").to_owned()),
        0 => (Icon::TICK, kit.palette.good, tr!("host-reached").to_owned()),
        here => (Icon::TICK, kit.palette.good, tr!("host-pupils-here", count = here)),
    };
    let (_, mut line) = ui.allocate_space(vec2(ui.available_width(), TARGET));
    let button = kit.button(tr!("host-what-to-try"));
    if needs_advice && button.show_at(ui, line.cut_right(button.width(ui), GAP)) {
        studio.go_online(OnlinePage::Keyed(key.clone(), KeyedPage::NetworkAdvice));
    }
    line.cut_top(13.0, 0.0);
    column(ui, "reach", line, |ui| kit.status(ui, icon, colour, &words));
}

pub fn advice(ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &MembershipKey) {
    for (heading, words) in [
        (tr!("host-wifi"), tr!("host-wifi-advice")),
        (tr!("host-firewall"), tr!("host-firewall-advice")),
        (tr!("host-guest"), tr!("host-guest-advice")),
    ] {
        ui.label(kit.heading(heading, 15.0));
        ui.add(Label::new(words).wrap());
    }
    if studio.online.memberships.usable(key).is_some_and(|teacher| teacher.network_addresses().len() > 1) {
        ui.label(kit.heading(tr!("host-address"), 15.0));
        ui.add(Label::new(tr!("host-address-advice")).wrap());
        if kit.button(tr!("host-next-address")).show_wide(ui, ui.available_width()) {
            studio.online.try_next_address(key);
            studio.close_dialog();
        }
    }
}
