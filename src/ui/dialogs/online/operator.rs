//! The operator's page: the server's classes, puzzles, names and scores, to approve or remove.

use egui::{Id, Role, Ui, Vec2, vec2};

use super::parts::{list_row, note, problem};
use crate::app::online::{Contact, KeyedPage, Moderated, OnlinePage, ServerCommand};
use crate::app::play::clock_text;
use crate::app::studio::Studio;
use crate::language::tr;
use crate::library::shown_title;
use crate::protocol::{ListedScore, Named, Submission};
use crate::records::MembershipKey;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::name_area;

/// The side of a submitted puzzle's picture, in points.
const PICTURE_SIDE: f32 = 96.0;

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &MembershipKey, listed: &mut Moderated) {
    let tabs = [
        (Moderated::Class, tr!("operator-classes")),
        (Moderated::Puzzle, tr!("operator-puzzles")),
        (Moderated::Player, tr!("operator-names")),
        (Moderated::Score, tr!("operator-scores")),
    ];
    kit.pick_one(ui, listed, tabs.map(|(kind, label)| (kind, label.to_owned())));
    let (search, size) = (&mut studio.online.moderation.search, vec2(ui.available_width(), TARGET));
    kit.field(ui, Id::unique("find"), tr!("operator-find"), search, tr!("operator-find-hint"), size);
    problem(ui, kit, studio);
    if studio
        .online
        .memberships
        .usable(key)
        .is_none_or(|connection| matches!(connection.contact(), Contact::Lost | Contact::Refused))
    {
        kit.problem(ui, tr!("operator-no-contact"));
    }
    if *listed == Moderated::Class && kit.button(tr!("operator-invite")).icon(Icon::NEW).show(ui) {
        studio.online.send(key, ServerCommand::InviteTeacher);
    }
    ui.set_min_height(ui.min_rect().height() + 3.0 * (PICTURE_SIDE + GAP));
    let Some(overview) = studio.online.moderation.overview.clone() else {
        return note(ui, kit, tr!("online-asking"));
    };
    let score_row = |score: &ListedScore| {
        // A score names its puzzle only by the title, and only the library's puzzles have leaderboards.
        let shape = || studio.library().entries().iter().find(|entry| entry.title() == score.title)?.shape();
        let time = score.seconds.map_or(tr!("operator-no-clock").to_owned(), clock_text);
        (
            Named { id: score.id, name: format!("{}: {time}", score.name) },
            tr!("operator-score-of", title = shown_title(&score.title, shape), level = score.level.key()),
        )
    };
    let plain_row = |thing: &Named| (thing.clone(), String::new());
    let rows: Vec<(Named, String)> = match listed {
        Moderated::Puzzle => Vec::new(),
        Moderated::Player => overview.players.iter().map(plain_row).collect(),
        Moderated::Score => overview.scores.iter().map(score_row).collect(),
        Moderated::Class => overview.classes.iter().map(plain_row).collect(),
    };
    let puzzles = if *listed == Moderated::Puzzle { &overview.puzzles[..] } else { &[] };
    if rows.is_empty() && puzzles.is_empty() {
        note(ui, kit, tr!("operator-none"));
    }
    for submission in puzzles {
        puzzle(ui, kit, studio, key, submission);
    }
    for (thing, detail) in rows {
        let buttons = [
            kit.button(tr!("operator-restore")).tip(tr!("operator-restore-tip")),
            kit.button(tr!("online-remove")).icon(Icon::DELETE).icon_only(),
        ];
        let first = usize::from(*listed != Moderated::Class);
        match list_row(ui, kit, &thing.name, &detail, &buttons[first..]).map(|index| index + first) {
            Some(0) => studio.online.send(key, ServerCommand::RestoreTeacher(thing)),
            Some(_) => confirm_removal(studio, key, *listed, thing),
            None => {}
        }
    }
}

fn confirm_removal(studio: &mut Studio, key: &MembershipKey, kind: Moderated, thing: Named) {
    studio.go_online(OnlinePage::Keyed(key.clone(), KeyedPage::Confirm(ServerCommand::Remove(kind, thing))));
}

fn puzzle(
    ui: &mut Ui,
    kit: &Kit,
    studio: &mut Studio,
    key: &MembershipKey,
    &Submission { id, is_approved, .. }: &Submission,
) {
    let Some(puzzle) = studio.online.moderation.puzzle(id).cloned() else { return };
    let (words, title) = (&puzzle.instructions, &puzzle.title);
    ui.horizontal_top(|ui| {
        let (_, square) = ui.allocate_space(Vec2::splat(PICTURE_SIDE));
        kit.paint_figure_tile(ui, name_area(ui, square, ("figure", id), Role::Image, title), &puzzle, None);
        ui.vertical(|ui| {
            let parts = [tr!("operator-by", author = puzzle.author), tr!("count-pieces", count = puzzle.pieces.len())];
            let mut detail = parts.join(" · ");
            if is_approved {
                detail = format!("{detail} · {}", tr!("operator-approved"));
            }
            let approve = kit.button(tr!("operator-approve")).icon(Icon::TICK).primary().labelled(!kit.is_narrow);
            let (buttons, first) =
                ([approve, kit.button(tr!("online-remove")).icon(Icon::DELETE).icon_only()], usize::from(is_approved));
            match list_row(ui, kit, title, &detail, &buttons[first..]).map(|index| index + first) {
                Some(0) => studio.online.send(key, ServerCommand::Approve(id)),
                Some(_) => confirm_removal(studio, key, Moderated::Puzzle, Named { id, name: title.clone() }),
                None => {}
            }
            note(ui, kit, words);
        });
    });
}
