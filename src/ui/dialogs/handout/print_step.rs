//! The shelf's step for printing: the options, beside a preview of a page as it will print.

use std::sync::Arc;

use egui::{
    Align, Align2, Color32, ColorImage, Id, Label, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, TextureHandle,
    TextureOptions, Ui, Vec2, WidgetInfo, vec2,
};

use super::cover::PreviewCover;
use crate::app::dialogs::Purpose;
use crate::app::handout::Handout;
use crate::app::studio::Studio;
use crate::language::tr;
use crate::library::{Pick, Unit};
use crate::picture::sheet::{Layout, Options, POINT, Paper, SheetPage, Style, Worksheet};
use crate::ui::direction::unmirrored;
use crate::ui::icons::Icon;
use crate::ui::kit::{FULL_UV, Kit};
use crate::ui::theme::{GAP, TARGET, bold, regular, to_colour32};
use crate::ui::widgets::{Cut as _, column, labelled_line, line};

/// The sizes that are offered for the square that the pieces make, in millimetres.
const SIDE_CHOICES: [u32; 10] = [60, 80, 100, 120, 140, 160, 180, 200, 250, 300];
/// The numbers of copies that are offered for each set of pieces to cut out.
const COPY_CHOICES: [usize; 5] = [1, 2, 4, 6, 12];
const PAGE_LABEL_HEIGHT: f32 = 20.0;
const PLUS: Icon = Icon::Drawn("M6 12h12 M12 6v12");

#[derive(Default)]
pub struct PrintStep {
    /// Whether the options that few people need are unfolded.
    shows_more: bool,
    page: usize,
    drawn: Option<DrawnPage>,
    cover: PreviewCover,
}

/// The cached picture of a page, with the worksheet and the page index that it was drawn from.
struct DrawnPage {
    sheet: Arc<Worksheet>,
    page: usize,
    texture: TextureHandle,
}

impl PrintStep {
    pub fn show(&mut self, ui: &mut Ui, mut options_pane: Rect, preview_pane: Rect, kit: &Kit, studio: &mut Studio) {
        let (save, proof) = (options_pane.cut_bottom(TARGET, GAP), studio.handout.preview().cloned());
        let side = proof.as_ref().and_then(|proof| proof.as_ref().ok()?.side);
        let mut options = studio.handout.options().clone();
        let layouts = [(Layout::Worksheet, tr!("print-worksheet")), (Layout::Book, tr!("print-book"))]
            .map(|(layout, label)| (layout, label.to_owned()));
        column(ui, "layout", options_pane.cut_top(TARGET, GAP), |ui| kit.pick_one(ui, &mut options.layout, layouts));
        if options.layout != studio.handout.options().layout {
            studio.handout.set_options(options);
            self.page = 0;
        }
        column(ui, "options", options_pane, |ui| {
            ui.spacing_mut().item_spacing.y = if kit.is_compact { 4.0 } else { GAP };
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                main_options(ui, kit, &mut studio.handout, side);
                let icon = if self.shows_more { Icon::UP } else { Icon::DOWN };
                let fold = kit.button(tr!("print-more")).icon(icon).flat().respond(ui, Some(ui.available_width()));
                self.shows_more ^= fold.clicked();
                if self.shows_more {
                    rare_options(ui, kit, studio);
                    if fold.clicked() {
                        fold.scroll_to_me(Some(Align::Min));
                    }
                }
            });
        });
        if kit
            .button(tr!("print-save"))
            .icon(Icon::PRINT)
            .primary()
            .enabled(!matches!(proof, Some(Err(_))))
            .show_at(ui, save)
        {
            studio.ask_path_over(Purpose::Print);
        }
        match proof {
            Some(Ok(_)) if self.cover.show(ui, preview_pane, kit, studio.handout.items()) => {}
            Some(Ok(sheet)) => self.preview(ui, preview_pane, kit, &sheet),
            Some(Err(cause)) => {
                column(ui, "fault", preview_pane, |ui| kit.problem(ui, &tr!("print-fault", cause = cause)));
            }
            None => _ = column(ui, "waiting", preview_pane, |ui| ui.label(kit.note(tr!("print-waiting")))),
        }
    }

    fn preview(&mut self, ui: &mut Ui, mut rect: Rect, kit: &Kit, sheet: &Arc<Worksheet>) {
        let last = sheet.pages.len() - 1;
        self.page = self.page.min(last);
        if let Some(warning) = sheet.warning() {
            let text = tr!("print-warning", warning = warning);
            let height = ui.painter().layout(text.clone(), regular(13.0), kit.palette.bad, rect.width()).size().y;
            let words = kit.note(text).color(kit.palette.bad);
            column(ui, "warning", rect.cut_bottom(height.max(50.0), GAP), |ui| ui.add(Label::new(words).wrap()));
        }
        let size = vec2(sheet.pages[0].size.x as f32, sheet.pages[0].size.y as f32);
        let (paper, foot, [before, after]) = preview_places(rect, size);
        let turner = |ui: &mut Ui, label: &str, icon: Icon, is_enabled: bool, place: Rect| {
            usize::from(kit.button(label).icon(icon).icon_only().enabled(is_enabled).show_at(ui, place))
        };
        self.page -= turner(ui, tr!("dialog-page-before"), Icon::PREVIOUS, self.page > 0, before);
        self.page += turner(ui, tr!("print-page-after"), Icon::NEXT, self.page < last, after);
        let (page, label) = (&sheet.pages[self.page], tr!("print-page", number = self.page + 1, total = last + 1));
        ui.painter().text(foot.center(), Align2::CENTER_CENTER, &label, regular(14.0), kit.palette.text);
        let height = (paper.height() * ui.pixels_per_point()).round().max(1.0) as usize;
        let is_fresh = |drawn: &DrawnPage| {
            Arc::ptr_eq(&drawn.sheet, sheet) && (drawn.page, drawn.texture.resolution()[1]) == (self.page, height)
        };
        let drawn = self.drawn.take().filter(is_fresh).unwrap_or_else(|| {
            let picture = page.picture(height as u32);
            let image =
                ColorImage::from_rgba_premultiplied([picture.width() as usize, picture.height() as usize], &picture);
            DrawnPage {
                sheet: Arc::clone(sheet),
                page: self.page,
                texture: ui.ctx().load_texture("page", image, TextureOptions::LINEAR),
            }
        });
        paint_page(ui, paper, kit, page, &drawn.texture);
        ui.interact(paper, ui.scope_id().with("page"), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, &label));
        self.drawn = Some(drawn);
    }
}

/// The places in `pane` of a page of this `size`, of its number, and of the two buttons that turn it. The buttons lie
/// beside the page or under it, whichever leaves it larger.
fn preview_places(pane: Rect, size: Vec2) -> (Rect, Rect, [Rect; 2]) {
    let scale_beside = |taken: Vec2| ((pane.size() - taken) / size).min_elem().max(0.1);
    let flanked = scale_beside(vec2(2.0 * (TARGET + GAP), PAGE_LABEL_HEIGHT + GAP));
    let scale = flanked.max(scale_beside(vec2(0.0, TARGET + GAP)));
    let foot_height = if scale > flanked { TARGET } else { PAGE_LABEL_HEIGHT };
    let mut paper = Rect::from_center_size(pane.center(), size * scale + vec2(0.0, foot_height + GAP));
    let mut foot = paper.cut_bottom(foot_height, GAP);
    let mut row = Rect::from_center_size(paper.center(), vec2(paper.width() + 2.0 * (TARGET + GAP), 2.0 * TARGET));
    let row = if scale > flanked { &mut foot } else { &mut row };
    let buttons = [row.cut_left(TARGET, 0.0), row.cut_right(TARGET, 0.0)];
    (paper, foot, buttons)
}

fn paint_page(ui: &Ui, paper: Rect, kit: &Kit, page: &SheetPage, texture: &TextureHandle) {
    let (painter, scale) = (ui.painter_at(paper.expand(1.0)), paper.height() / page.size.y as f32);
    painter.rect(paper, 0, Color32::WHITE, Stroke::new(1.0, kit.palette.faint), StrokeKind::Outside);
    painter.image(texture.id(), paper, FULL_UV, Color32::WHITE);
    for text in &page.texts {
        let (size, colour) = ((text.size * POINT) as f32 * scale, to_colour32(text.colour));
        let galley =
            painter.layout_no_wrap(text.words.clone(), if text.is_bold { bold(size) } else { regular(size) }, colour);
        // The typeface's baseline lies about one em below the top of its line.
        let corner = paper.min + vec2(text.at.x as f32, text.at.y as f32) * scale - vec2(0.0, size);
        painter.galley(unmirrored(Rect::from_min_size(corner, galley.size()), paper).min, galley, colour);
    }
}

/// Shows the choices that most people make. `side` is the size of the pieces' square in the preview, in millimetres.
fn main_options(ui: &mut Ui, kit: &Kit, handout: &mut Handout, side: Option<u32>) {
    let (mut options, mut cover) = (handout.options().clone(), handout.cover().clone());
    labelled_line(ui, kit, tr!("shelf-title"), |ui| {
        let name = if options.is_book() { tr!("print-book-title") } else { tr!("print-title") };
        kit.field(
            ui,
            Id::unique("title"),
            name,
            &mut cover.title,
            handout.unit().map_or(Options::untitled(), Unit::title),
            vec2(ui.available_width(), TARGET),
        );
    });
    if options.is_book() {
        author_line(ui, kit, tr!("print-book-author"), &mut cover.author);
        let titles: Vec<(usize, &str)> = handout.items().iter().map(Pick::shown_title).enumerate().collect();
        options.cover_figure = options.cover_figure.filter(|&index| index < titles.len());
        labelled_line(ui, kit, tr!("print-cover"), |ui| {
            kit.dropdown(ui, tr!("print-cover-all"), ui.available_width(), &mut options.cover_figure, titles);
        });
    }
    let papers = Paper::ALL.map(|paper| (paper, paper.label().to_owned()));
    labelled_line(ui, kit, tr!("print-paper"), |ui| kit.pick_one(ui, &mut options.paper, papers));
    if !options.is_book() {
        per_page_line(ui, kit, &mut options);
        kit.switch(ui, tr!("print-answers"), tr!("print-answers-tip"), &mut options.has_answers);
    }
    if let Some(mut has_guide) = handout.has_guide()
        && kit.switch(ui, tr!("print-guide"), tr!("print-guide-tip"), &mut has_guide)
    {
        handout.set_guide(has_guide);
    }
    if kit.switch(ui, tr!("print-true-size"), tr!("print-true-size-detail"), &mut options.is_true_size) {
        options.has_pieces = options.is_true_size;
    }
    if options.is_true_size {
        line(ui, |ui| side_choice(ui, kit, &mut options.side, side));
        kit.switch(ui, tr!("print-pieces"), tr!("print-pieces-tip"), &mut options.has_pieces);
    }
    if options.is_book() {
        let answers = [tr!("print-answers"), tr!("print-answers-tip")].join(" · ");
        kit.status(ui, Icon::TICK, kit.palette.good, &answers);
    }
    handout.set_options(options);
    handout.set_cover(cover);
}

fn author_line(ui: &mut Ui, kit: &Kit, name: &str, author: &mut String) {
    labelled_line(ui, kit, tr!("shelf-author"), |ui| {
        kit.field(ui, Id::unique("author"), name, author, "", vec2(ui.available_width(), TARGET));
    });
}

fn per_page_line(ui: &mut Ui, kit: &Kit, options: &mut Options) {
    let counts = Options::PER_PAGE.map(|count| (count, count.to_string()));
    labelled_line(ui, kit, tr!("print-per-page"), |ui| kit.pick_one(ui, &mut options.per_page, counts));
}

/// Shows a menu of sizes for the pieces, between buttons that change the size by a millimetre. `shown` is the size in
/// the preview.
fn side_choice(ui: &mut Ui, kit: &Kit, side: &mut Option<u32>, shown: Option<u32>) {
    let step = |ui: &mut Ui, side: &mut Option<u32>, label: &str, icon: Icon, step: i32| {
        let next =
            side.or(shown).map(|side| side.saturating_add_signed(step)).filter(|side| Options::SIDES.contains(side));
        if kit.button(label).icon(icon).icon_only().enabled(next.is_some()).show_wide(ui, TARGET) {
            *side = next;
        }
    };
    step(ui, side, tr!("print-smaller"), Icon::FEWER, -1);
    let placeholder = match (*side, shown) {
        (Some(side), _) => tr!("print-square", side = side),
        (None, Some(side)) => tr!("print-best-is", side = side),
        (None, None) => tr!("print-best").to_owned(),
    };
    let sides = SIDE_CHOICES.map(|side| (side, tr!("print-square", side = side)));
    let width = ui.available_width() - TARGET - ui.spacing().item_spacing.x;
    kit.dropdown_with_placeholder(ui, &placeholder, tr!("print-best"), width, side, sides.into());
    step(ui, side, tr!("print-larger"), PLUS, 1);
}

fn rare_options(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (address, handout) = (studio.site(), &mut studio.handout);
    let (mut options, mut cover) = (handout.options().clone(), handout.cover().clone());
    let styles = Style::ALL.map(|style| (style, style.label().to_owned()));
    labelled_line(ui, kit, tr!("print-figures"), |ui| kit.pick_one(ui, &mut options.style, styles));
    let (name, hint) = if options.is_book() {
        per_page_line(ui, kit, &mut options);
        (tr!("book-how-to-play"), tr!("book-how-to-play"))
    } else {
        author_line(ui, kit, tr!("print-author"), &mut cover.author);
        (tr!("print-instructions"), tr!("print-words-hint"))
    };
    kit.field(
        ui,
        Id::unique("instructions"),
        name,
        &mut options.instructions,
        hint,
        vec2(ui.available_width(), TARGET),
    );
    if !options.is_true_size {
        kit.switch(ui, tr!("print-pieces"), tr!("print-pieces-tip"), &mut options.has_pieces);
    }
    if options.has_pieces {
        let counts = COPY_CHOICES.map(|count| (count, count.to_string()));
        labelled_line(ui, kit, tr!("print-sets"), |ui| kit.pick_one(ui, &mut options.copies, counts));
    }
    if !options.is_book() {
        kit.switch(ui, tr!("print-cover"), tr!("print-cover-tip"), &mut options.has_cover);
    }
    kit.switch(ui, tr!("print-ratings"), tr!("print-ratings-tip"), &mut options.has_ratings);
    kit.switch(ui, tr!("print-grid"), tr!("print-grid-tip"), &mut options.has_grid);
    let mut has_codes = handout.has_qr_codes();
    let detail = if address.is_some() { tr!("print-codes-tip") } else { tr!("print-codes-no-site") };
    ui.add_enabled_ui(address.is_some(), |ui| kit.switch(ui, tr!("print-codes"), detail, &mut has_codes));
    handout.set_qr_codes(address.filter(|_| has_codes));
    handout.set_options(options);
    handout.set_cover(cover);
}
