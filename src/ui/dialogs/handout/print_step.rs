//! The shelf's Worksheets step: the options, beside a preview of a page as it will print.

use std::sync::Arc;

use egui::{
    Color32, ColorImage, Id, Label, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, TextureHandle, TextureOptions,
    Ui, WidgetInfo, vec2,
};

use crate::app::dialogs::Purpose;
use crate::app::studio::Studio;
use crate::language::tr;
use crate::picture::sheet::{Options, POINT, Paper, SheetPage, Style, Worksheet};
use crate::ui::direction::unmirrored;
use crate::ui::icons::Icon;
use crate::ui::kit::{FULL_UV, Kit};
use crate::ui::theme::{GAP, TARGET, bold, regular};
use crate::ui::widgets::{Cut as _, column, labelled_line};

/// The sizes that are offered for the square that the pieces make, in millimetres.
const SIDE_CHOICES: [u32; 9] = [40, 50, 60, 70, 80, 90, 100, 120, 150];
/// The numbers of copies that are offered for each set of pieces to cut out.
const COPY_CHOICES: [usize; 5] = [1, 2, 4, 6, 12];

#[derive(Default)]
pub struct PrintStep {
    /// Whether the Words and extras tab is showing, and not Layout.
    is_wording: bool,
    page: usize,
    drawn: Option<DrawnPage>,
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
        let pages = [(false, tr!("print-layout")), (true, tr!("print-wording"))]
            .map(|(is_wording, label)| (is_wording, label.to_owned()));
        column(ui, "pages", options_pane.cut_top(TARGET, GAP), |ui| kit.pick_one(ui, &mut self.is_wording, pages));
        column(ui, "options", options_pane, |ui| {
            ui.spacing_mut().item_spacing.y = if kit.is_compact { 4.0 } else { GAP };
            let area = ScrollArea::vertical().id_salt(self.is_wording).auto_shrink(false);
            area.show(ui, |ui| if self.is_wording { wording(ui, kit, studio) } else { options(ui, kit, studio, side) });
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
            Some(Ok(sheet)) => self.preview(ui, preview_pane, kit, &sheet),
            Some(Err(cause)) => {
                column(ui, "fault", preview_pane, |ui| kit.problem(ui, &tr!("print-fault", cause = cause)));
            }
            None => _ = column(ui, "waiting", preview_pane, |ui| ui.label(kit.note(tr!("print-waiting")))),
        }
    }

    fn preview(&mut self, ui: &mut Ui, mut rect: Rect, kit: &Kit, sheet: &Arc<Worksheet>) {
        let (mut foot, last) = (rect.cut_bottom(TARGET, GAP), sheet.pages.len() - 1);
        self.page = self.page.min(last);
        if kit
            .button(tr!("dialog-page-before"))
            .icon(Icon::PREVIOUS)
            .icon_only()
            .enabled(self.page > 0)
            .show_at(ui, foot.cut_left(TARGET, GAP))
        {
            self.page -= 1;
        }
        if kit
            .button(tr!("print-page-after"))
            .icon(Icon::NEXT)
            .icon_only()
            .enabled(self.page < last)
            .show_at(ui, foot.cut_right(TARGET, GAP))
        {
            self.page += 1;
        }
        let label = tr!("print-page", number = self.page + 1, total = last + 1);
        ui.painter().text(foot.center(), egui::Align2::CENTER_CENTER, &label, regular(14.0), kit.palette.text);
        if let Some(warning) = sheet.warning() {
            let text = tr!("print-warning", warning = warning);
            let height = ui.painter().layout(text.clone(), regular(13.0), kit.palette.bad, rect.width()).size().y;
            let words = kit.note(text).color(kit.palette.bad);
            column(ui, "warning", rect.cut_bottom(height.max(50.0), GAP), |ui| ui.add(Label::new(words).wrap()));
        }
        let page = &sheet.pages[self.page];
        let size = vec2(page.size.x as f32, page.size.y as f32);
        let paper = Rect::from_center_size(rect.center(), size * (rect.size() / size).min_elem());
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

fn paint_page(ui: &Ui, paper: Rect, kit: &Kit, page: &SheetPage, texture: &TextureHandle) {
    let (painter, scale) = (ui.painter_at(paper.expand(1.0)), paper.height() / page.size.y as f32);
    painter.rect(paper, 0, Color32::WHITE, Stroke::new(1.0, kit.palette.faint), StrokeKind::Outside);
    painter.image(texture.id(), paper, FULL_UV, Color32::WHITE);
    for text in &page.texts {
        let (size, [red, green, blue]) = ((text.size * POINT) as f32 * scale, text.colour.0);
        let colour = Color32::from_rgb(red, green, blue);
        let galley =
            painter.layout_no_wrap(text.words.clone(), if text.is_bold { bold(size) } else { regular(size) }, colour);
        // The typeface's baseline lies about one em below the top of its line.
        let corner = paper.min + vec2(text.at.x as f32, text.at.y as f32) * scale - vec2(0.0, size);
        painter.galley(unmirrored(Rect::from_min_size(corner, galley.size()), paper).min, galley, colour);
    }
}

/// Shows the Layout tab. `side` is the size of the pieces' square in the preview, in millimetres.
fn options(ui: &mut Ui, kit: &Kit, studio: &mut Studio, side: Option<u32>) {
    let handout = &mut studio.handout;
    let (mut options, mut cover) = (handout.options().clone(), handout.cover().clone());
    labelled_line(ui, kit, tr!("shelf-title"), |ui| {
        let room = vec2(ui.available_width(), TARGET);
        kit.field(ui, Id::unique("title"), tr!("print-title"), &mut cover.title, Options::untitled(), room);
    });
    let papers = Paper::ALL.map(|paper| (paper, paper.label().to_owned()));
    labelled_line(ui, kit, tr!("print-paper"), |ui| kit.pick_one(ui, &mut options.paper, papers));
    let counts = Options::PER_PAGE.map(|count| (count, count.to_string()));
    labelled_line(ui, kit, tr!("print-per-page"), |ui| kit.pick_one(ui, &mut options.per_page, counts));
    let styles = Style::ALL.map(|style| (style, style.label().to_owned()));
    labelled_line(ui, kit, tr!("print-figures"), |ui| kit.pick_one(ui, &mut options.style, styles));
    kit.switch(ui, tr!("print-answers"), tr!("print-answers-tip"), &mut options.has_answers);
    kit.switch(ui, tr!("print-true-size"), tr!("print-true-size-tip"), &mut options.is_true_size);
    if options.is_true_size {
        let best = side.filter(|_| options.side.is_none());
        let sides = SIDE_CHOICES.map(|side| (side, tr!("print-square", side = side)));
        let placeholder = best.map_or(tr!("print-best").to_owned(), |side| tr!("print-best-is", side = side));
        kit.dropdown_with_placeholder(
            ui,
            &placeholder,
            tr!("print-best"),
            ui.available_width(),
            &mut options.side,
            sides.into(),
        );
    } else {
        kit.switch(ui, tr!("print-pieces"), tr!("print-pieces-tip"), &mut options.has_pieces);
    }
    if options.is_true_size || options.has_pieces {
        let counts = COPY_CHOICES.map(|count| (count, count.to_string()));
        labelled_line(ui, kit, tr!("print-sets"), |ui| kit.pick_one(ui, &mut options.copies, counts));
    }
    handout.set_options(options);
    handout.set_cover(cover);
}

fn wording(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (address, handout) = (studio.site(), &mut studio.handout);
    let (mut options, mut cover) = (handout.options().clone(), handout.cover().clone());
    let room = vec2(ui.available_width(), TARGET);
    kit.field(
        ui,
        Id::unique("instructions"),
        tr!("print-instructions"),
        &mut options.instructions,
        tr!("print-words-hint"),
        room,
    );
    kit.field(ui, Id::unique("author"), tr!("print-author"), &mut cover.author, tr!("shelf-author"), room);
    kit.switch(ui, tr!("print-cover"), tr!("print-cover-tip"), &mut options.has_cover);
    kit.switch(ui, tr!("print-ratings"), tr!("print-ratings-tip"), &mut options.has_ratings);
    kit.switch(ui, tr!("print-grid"), tr!("print-grid-tip"), &mut options.has_grid);
    let mut has_codes = handout.has_qr_codes();
    let detail = if address.is_some() { tr!("print-codes-tip") } else { tr!("print-codes-no-site") };
    ui.add_enabled_ui(address.is_some(), |ui| kit.switch(ui, tr!("print-codes"), detail, &mut has_codes));
    handout.set_qr_codes(address.filter(|_| has_codes));
    handout.set_options(options);
    handout.set_cover(cover);
}
