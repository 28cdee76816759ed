//! Small parts that screens are put together from.

use egui::{
    Align, Align2, Area, Color32, Context, CursorIcon, FontId, Frame, Id, Label, Layout, Order, Pos2, Rect, Response,
    RichText, Role, Sense, Shadow, Stroke, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, pos2, vec2,
};

use super::icons::Icon;
use super::kit::Kit;
pub use super::text::paint_text;
use super::text::paint_within;
use super::text_field::{FieldKind, TextField};
use super::theme::{CARD_ROUNDING, GAP, ROUNDING, TARGET, bold, regular};

/// Lays out the widgets of `add` downwards from the top of `rect`, without taking room from the parent.
pub fn column<R>(ui: &mut Ui, key: impl egui::AsIdSalt, rect: Rect, add: impl FnOnce(&mut Ui) -> R) -> R {
    add(&mut ui.new_child(UiBuilder::new().id_salt(key).max_rect(rect).layout(Layout::top_down(Align::Min))))
}

/// Lays out the widgets of `add` rightwards from the left of `rect`, without taking room from the parent.
pub fn row<R>(ui: &mut Ui, key: impl egui::AsIdSalt, rect: Rect, add: impl FnOnce(&mut Ui) -> R) -> R {
    add(&mut ui.new_child(UiBuilder::new().id_salt(key).max_rect(rect).layout(Layout::left_to_right(Align::Center))))
}

/// Lays out the widgets of `add` side by side, on a new line that is [`TARGET`] high.
pub fn line<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let (size, key) = (vec2(ui.available_width(), TARGET), ui.next_auto_id());
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| ui.push_id(key, add).inner).inner
}

/// Lays out the widgets of `add` side by side, on as many lines as they need.
pub fn wrapped(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    let layout = Layout::left_to_right(Align::Center).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), TARGET), layout, add);
}

/// Lays out two columns, or one under the other where there is no room for two. `add` is called with 0 for the first
/// and 1 for the second.
pub fn halves(ui: &mut Ui, mut add: impl FnMut(&mut Ui, usize)) {
    let half = |ui: &mut Ui, index: usize, add: &mut dyn FnMut(&mut Ui, usize)| {
        ui.spacing_mut().item_spacing.x = GAP;
        ui.push_id(index, |ui| add(ui, index));
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0 * GAP;
        if ui.available_width() < 600.0 {
            half(ui, 0, &mut add);
            ui.add_space(GAP);
            half(ui, 1, &mut add);
        } else {
            ui.columns(2, |columns| (0..2).for_each(|index| half(&mut columns[index], index, &mut add)));
        }
    });
}

/// Shows the widgets of `add` in a layer over the board, which takes its own input. The layer's `pivot` lies at `at`.
pub fn pinned<R>(context: &Context, key: &str, pivot: Align2, at: Pos2, add: impl FnOnce(&mut Ui) -> R) -> R {
    Area::new(Id::unique(key)).order(Order::Middle).pivot(pivot).fixed_pos(at).movable(false).show(context, add).inner
}

/// Cutting a strip off one side of a rectangle. Each method returns the strip, and shrinks the rectangle by the strip
/// and `gap`.
pub trait Cut {
    fn cut_left(&mut self, width: f32, gap: f32) -> Rect;
    fn cut_right(&mut self, width: f32, gap: f32) -> Rect;
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_left(&mut self, width: f32, gap: f32) -> Rect {
        let strip = self.with_max_x(self.min.x + width);
        self.min.x = (strip.max.x + gap).min(self.max.x);
        strip
    }

    fn cut_right(&mut self, width: f32, gap: f32) -> Rect {
        let strip = self.with_min_x(self.max.x - width);
        self.max.x = (strip.min.x - gap).max(self.min.x);
        strip
    }

    fn cut_top(&mut self, height: f32, gap: f32) -> Rect {
        let strip = self.with_max_y(self.min.y + height);
        self.min.y = (strip.max.y + gap).min(self.max.y);
        strip
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect {
        let strip = self.with_min_y(self.max.y - height);
        self.max.y = (strip.min.y - gap).max(self.min.y);
        strip
    }
}

/// Returns a function that yields the cells of a grid, row by row. The grid is as wide as `rect`, and each cell is
/// [`TARGET`] high.
pub fn cells(rect: Rect, columns: usize, gap: f32) -> impl FnMut() -> Rect {
    let (width, mut index) = ((rect.width() + gap) / columns as f32, 0);
    move || {
        let corner = rect.min + vec2(width * (index % columns) as f32, (TARGET + gap) * (index / columns) as f32);
        index += 1;
        Rect::from_min_size(corner, vec2(width - gap, TARGET))
    }
}

/// Returns a function that yields the places of buttons with `labels`, which fill the line `rect` together. They are
/// equally wide, unless a word would then have to be broken.
pub fn button_cells(ui: &Ui, mut rect: Rect, labels: &[&str], gap: f32) -> impl FnMut() -> Rect + use<> {
    const SMALLEST_FONT: f32 = 11.0;
    const PADDING: f32 = 7.0;
    let equal = (rect.width() + gap) / labels.len() as f32 - gap;
    let width_of =
        |word: &str| ui.painter().layout_no_wrap(word.to_owned(), bold(SMALLEST_FONT), Color32::PLACEHOLDER).size().x;
    let needs: Vec<f32> =
        labels.iter().map(|label| label.split(' ').map(width_of).fold(TARGET - PADDING, f32::max) + PADDING).collect();
    let is_tight = equal > TARGET && needs.iter().any(|&need| need > equal);
    let spare = equal - needs.iter().sum::<f32>() / labels.len() as f32;
    let mut needs = needs.into_iter();
    move || rect.cut_left(needs.next().filter(|_| is_tight).map_or(equal, |need| need + spare), gap)
}

/// Returns the width of each of `count` buttons that fill a line together.
pub fn equal_width(ui: &Ui, count: usize) -> f32 {
    ((ui.available_width() + GAP) / count as f32 - GAP).floor()
}

impl Kit {
    /// Returns the gap between panels and around them, in points.
    pub fn margin(&self) -> f32 {
        if self.is_compact { GAP } else { 14.0 }
    }

    pub fn heading(&self, text: impl Into<String>, size: f32) -> RichText {
        RichText::new(text).font(bold(size)).color(self.palette.text)
    }

    pub fn note(&self, text: impl Into<String>) -> RichText {
        RichText::new(text).font(regular(13.0)).color(self.palette.faint)
    }

    /// Shows `text` as an error, and has screen readers announce it.
    pub fn problem(&self, ui: &mut Ui, text: &str) {
        announce(&ui.add(Label::new(self.note(text).color(self.palette.bad)).wrap()));
    }

    pub fn paint_card(&self, ui: &Ui, rect: Rect) {
        ui.painter().rect(
            rect,
            CARD_ROUNDING,
            self.palette.card,
            Stroke::new(1.0, self.palette.line),
            StrokeKind::Inside,
        );
    }

    /// Paints the background of a bar, with a horizontal line at `y`.
    pub fn paint_bar(&self, ui: &Ui, rect: Rect, y: f32) {
        ui.painter().rect_filled(rect, 0, self.palette.card);
        ui.painter().hline(rect.x_range(), y, Stroke::new(1.0, self.palette.line));
    }

    /// Paints a ring around a widget that has the keyboard's focus, and scrolls to the widget when it gains the focus.
    pub fn paint_focus(&self, ui: &Ui, response: &Response, rounding: u8) {
        if response.has_focus() {
            ui.painter().rect_stroke(
                response.rect.expand(1.5),
                rounding + 1,
                Stroke::new(2.0, self.palette.text),
                StrokeKind::Outside,
            );
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
    }

    pub fn paint_meter(&self, ui: &Ui, rect: Rect, share: f32, colour: Color32) {
        ui.painter().rect_filled(rect, 4, self.palette.faint.gamma_multiply(0.25));
        ui.painter().rect_filled(rect.with_max_x(rect.left() + rect.width() * share), 4, colour);
    }

    /// Paints a day of the calendar as a disc with `text`. It is green if the day's puzzle is won, and ringed if it is
    /// today.
    pub fn paint_day(&self, ui: &Ui, centre: Pos2, radius: f32, text: &str, is_won: bool, is_today: bool) {
        let (fill, ink) =
            if is_won { (self.palette.good, self.palette.card) } else { (self.palette.well, self.palette.faint) };
        ui.painter().circle(centre, radius, fill, Stroke::new(if is_today { 2.0 } else { 0.0 }, self.palette.accent));
        ui.painter().text(centre, Align2::CENTER_CENTER, text, bold((0.9 * radius).min(14.0).round()), ink);
    }

    pub fn floating_frame(&self) -> Frame {
        let shadow = Shadow { offset: [0, 6], blur: 24, spread: 0, color: Color32::from_black_alpha(50) };
        let frame = Frame::new().fill(self.palette.card).stroke(Stroke::new(1.0, self.palette.line));
        frame.corner_radius(CARD_ROUNDING).shadow(shadow).inner_margin(if self.is_narrow || self.is_low {
            10
        } else {
            18
        })
    }

    /// Shows a card that floats over the board, with its `pivot` at `at` and contents that are `width` wide.
    pub fn float(&self, context: &Context, key: &str, pivot: Align2, at: Pos2, width: f32, add: impl FnOnce(&mut Ui)) {
        pinned(context, key, pivot, at, |ui| {
            self.floating_frame().show(ui, |ui| {
                ui.set_width(width);
                add(ui);
            });
        });
    }

    /// Shows a field for one line of text, which screen readers call `name`. `hint` is its placeholder.
    pub fn field(&self, ui: &mut Ui, id: Id, name: &str, text: &mut String, hint: &str, size: Vec2) -> Response {
        TextField { id, name, hint, kind: FieldKind::Line }.show(ui, self, text, size)
    }

    /// Shows a row with a label, a line of detail and an on/off switch. Returns whether `is_on` was toggled.
    pub fn switch(&self, ui: &mut Ui, label: &str, detail: &str, is_on: &mut bool) -> bool {
        let laid_out = |text: &str, size: f32, colour: Color32| {
            ui.painter().layout(text.to_owned(), regular(size), colour, ui.available_width() - 52.0)
        };
        let (label_text, detail_text) =
            (laid_out(label, 14.0, self.palette.text), laid_out(detail, 12.0, self.palette.faint));
        let height = label_text.size().y + 2.0 + detail_text.size().y;
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), TARGET.max(height + 3.0)), Sense::click());
        *is_on ^= response.clicked();
        response.widget_info(|| WidgetInfo::selected(Role::Switch, true, *is_on, label));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(detail));
        let (painter, palette) = (ui.painter(), &self.palette);
        let on_share = ui.ctx().animate_bool(response.id, *is_on);
        let track = Rect::from_center_size(rect.right_center() - vec2(22.0, 0.0), vec2(44.0, 26.0));
        painter.rect_filled(track, 13, palette.line.lerp_to_gamma(palette.accent, on_share));
        painter.circle_filled(pos2(track.left() + 13.0 + 18.0 * on_share, track.center().y), 10.0, Color32::WHITE);
        let top = rect.center().y - height / 2.0;
        painter.galley(pos2(rect.left(), top + height - detail_text.size().y), detail_text, palette.faint);
        painter.galley(pos2(rect.left(), top), label_text, palette.text);
        self.paint_focus(ui, &response, 6);
        if response.clicked() {
            ui.ctx().request_repaint();
        }
        response.clicked()
    }

    /// Shows a line of buttons, one for each of `options`. Pressing one sets `value` to that option.
    pub fn pick_one<T: PartialEq>(&self, ui: &mut Ui, value: &mut T, options: impl IntoIterator<Item = (T, String)>) {
        let options: Vec<(T, String)> = options.into_iter().collect();
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), TARGET));
        let labels: Vec<&str> = options.iter().map(|(_, label)| &**label).collect();
        let mut next = button_cells(ui, rect, &labels, 4.0);
        for (option, label) in options {
            if self.button(&label).chosen(option == *value).show_at(ui, next()) {
                *value = option;
            }
        }
    }

    /// Paints one line of text with its top left at `corner`, cut short at `width`.
    pub fn paint_line(&self, ui: &Ui, corner: Pos2, width: f32, text: &str, font: FontId) {
        paint_text(ui, Align2::LEFT_TOP, corner, width, text, font, self.palette.text);
    }

    /// Shows the frame of one of several options, for the caller to paint a picture in. Screen readers call it `name`.
    pub fn picture_button(&self, ui: &Ui, id: Id, rect: Rect, name: &str, is_chosen: bool) -> Response {
        let (response, palette) = (ui.interact(rect, id, Sense::click()), &self.palette);
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, name));
        let edge = if is_chosen { Stroke::new(2.0, palette.accent) } else { Stroke::new(1.0, palette.line) };
        let fill = if response.hovered() { palette.well } else { palette.card };
        ui.painter().rect(rect, ROUNDING, fill, edge, StrokeKind::Inside);
        self.paint_focus(ui, &response, ROUNDING);
        if response.clicked() {
            ui.ctx().request_repaint();
        }
        response.on_hover_cursor(CursorIcon::PointingHand)
    }

    /// Shows a line of status: an icon in `colour`, and `text` beside it.
    pub fn status(&self, ui: &mut Ui, icon: Icon, colour: Color32, text: &str) {
        ui.horizontal_top(|ui| {
            let (_, rect) = ui.allocate_space(Vec2::splat(18.0));
            self.paint_icon(ui.painter(), icon, rect.center(), 18.0, colour);
            ui.add(Label::new(self.note(text).color(self.palette.text)).wrap());
        });
    }
}

/// Shows a line with `label` in front of the widgets of `add`.
pub fn labelled_line(ui: &mut Ui, kit: &Kit, label: &str, add: impl FnOnce(&mut Ui)) {
    line(ui, |ui| {
        let (_, place) = ui.allocate_space(vec2(if kit.is_narrow { 76.0 } else { 88.0 }, TARGET));
        paint_within(ui.painter(), place, Align2::LEFT_CENTER, label, &regular(14.0), kit.palette.text);
        add(ui);
    });
}

/// Makes screen readers read the widget of `response` aloud whenever its text changes.
pub fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

/// Gives screen readers a `role` and a `label` for something that is only painted at `rect`.
pub fn name_area(ui: &Ui, rect: Rect, key: impl egui::AsIdSalt, role: Role, label: &str) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(key), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(role, true, label));
    response
}
