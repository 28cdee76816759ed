//! What a frame shows and says, and what is wrong with that.

use std::sync::Arc;

use egui::epaint::text::Glyph;
use egui::{Context, Galley, LayerId, Plugin, Pos2, Rect, Role, Shape, Ui, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::NodeT as _;

use crate::language::Language;
use crate::library::LICENCES;

/// A title that a user has typed, and that is too long for most places.
pub const LONG_TITLE: &str = "Шшш шшшшшш шшшш шшшшшшш шшш шшшшшш шшшшш шшшшшш шшшш";
/// The words that the tours type as users, or that are in their files.
const USERS_WORDS: [&str; 12] =
    ["Otter", "Oter", "Hare", "Wren", "Lynx", "Week", "Tower", "torn", "two", "page", "box", "ring"];
/// Stored texts: an element of a broken file, the titles that a class and an easier version got while the tour spoke
/// English, and the start of the lessons' names in the library.
const STORED_TEXTS: [&str; 4] = ["<entity-list>", "My class", "Tangram puzzles (easier)", "step-"];
const FORMATS: [&str; 6] = ["XML", "PNG", "SVG", "BMP", "DXF", "PDF"];
/// How far text may stick out or overlap unnoticed, in points.
const TOLERANCE: f32 = 1.0;
/// The first of the characters that stand for icons.
const FIRST_ICON: char = '\u{100000}';

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FaultKind {
    Elided,
    /// Text sticks out sideways of its clip rectangle or of the window.
    Clipped,
    /// A widget, a dialog or a menu sticks out of the window.
    OutOfWindow,
    Overlap,
    BrokenWord,
    English,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    pub kind: FaultKind,
    pub text: String,
}

struct PaintedText {
    layer: LayerId,
    clip: Rect,
    origin: Pos2,
    galley: Arc<Galley>,
}

impl PaintedText {
    /// The rectangle that the ink of each line covers.
    fn lines(&self) -> impl Iterator<Item = Rect> {
        let lines = self.galley.rows.iter();
        lines.map(|line| line.visuals.mesh_bounds.translate(self.origin.to_vec2() + line.pos.to_vec2()))
    }

    fn overlaps(&self, other: &Self) -> bool {
        let clip = self.clip.intersect(other.clip);
        let meet = |line: Rect, other: Rect| line.intersect(other).intersect(clip).size().min_elem() > 2.0 * TOLERANCE;
        self.layer == other.layer && self.lines().any(|line| other.lines().any(|other| meet(line, other)))
    }

    fn breaks_a_word(&self) -> bool {
        let is_letter = |glyph: &Glyph| glyph.chr.is_alphabetic();
        self.galley.rows.array_windows().any(|[line, next]| {
            !line.ends_with_newline
                && line.glyphs.last().is_some_and(is_letter)
                && next.glyphs.first().is_some_and(is_letter)
        })
    }
}

/// Keeps the texts of the last pass, since a frame's output no longer says which layer each is in.
#[derive(Default)]
struct TextRecorder(Vec<PaintedText>);

impl TextRecorder {
    fn record(&mut self, layer: LayerId, clip: Rect, shape: &Shape) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| self.record(layer, clip, shape)),
            Shape::Text(text) if text.galley.text().chars().any(|letter| letter < FIRST_ICON) => {
                self.0.push(PaintedText { layer, clip, origin: text.pos, galley: Arc::clone(&text.galley) });
            }
            _ => {}
        }
    }
}

impl Plugin for TextRecorder {
    fn debug_name(&self) -> &'static str {
        "text recorder"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        self.0.clear();
        let mut layers: Vec<LayerId> = ui.memory(|memory| memory.layer_ids().collect());
        if !layers.contains(&ui.layer_id()) {
            layers.push(ui.layer_id());
        }
        ui.graphics(|graphics| {
            for layer in layers {
                for clipped in graphics.get(layer).into_iter().flat_map(egui::layers::PaintList::all_entries) {
                    self.record(layer, clipped.clip_rect, &clipped.shape);
                }
            }
        });
    }
}

/// What one frame shows, and what it tells screen readers.
pub struct Sight {
    context: Context,
    texts: Vec<PaintedText>,
    /// Each name, value or description that screen readers get, with the rectangle of its widget.
    names: Vec<(String, Rect)>,
    /// What the text fields hold. A field scrolls its text.
    editable: Vec<String>,
}

impl Sight {
    pub fn of_next_frame<State>(harness: &mut Harness<'_, State>) -> Self {
        let context = harness.ctx.clone();
        context.add_plugin(TextRecorder::default());
        harness.step();
        let texts = context.with_plugin(|recorder: &mut TextRecorder| std::mem::take(&mut recorder.0)).unwrap();
        let (mut names, mut editable) = (Vec::new(), Vec::new());
        for node in harness.root().children_recursive() {
            let access = node.accesskit_node();
            if access.role() != Role::TextRun && access.raw_bounds().is_some() {
                let data = access.data();
                editable.extend(data.value().filter(|_| access.role() == Role::TextInput).map(str::to_owned));
                let said = [data.label(), data.value(), data.description(), data.placeholder()];
                names.extend(said.into_iter().flatten().map(|name| (name.to_owned(), node.rect())));
            }
        }
        Self { context, texts, names, editable }
    }

    pub fn goes_on_below(&self) -> bool {
        let bottom = self.context.content_rect().bottom();
        self.names.iter().any(|(_, rect)| rect.bottom() > bottom + TOLERANCE)
    }

    /// Finds all that cannot be read in full.
    pub fn cut_off(&self) -> Vec<Fault> {
        let (window, mut faults) = (self.context.content_rect(), Vec::new());
        let mut add = |kind, text: &str| faults.push(Fault { kind, text: text.to_owned() });
        let sticks_out = |rect: Rect, room: Rect| {
            rect.is_positive() && (rect.left() < room.left() - TOLERANCE || rect.right() > room.right() + TOLERANCE)
        };
        for (index, painted) in self.texts.iter().enumerate() {
            let text = painted.galley.text();
            let is_users = text.contains(LONG_TITLE) || text.split_whitespace().all(is_file_or_code);
            if painted.galley.elided && !is_users {
                add(FaultKind::Elided, text);
            }
            let may_scroll = is_users || self.editable.iter().any(|value| value == text);
            if !may_scroll && painted.lines().any(|line| sticks_out(line, painted.clip.intersect(window))) {
                add(FaultKind::Clipped, text);
            }
            if painted.breaks_a_word() && text != LICENCES && !text.split_whitespace().any(is_file_or_code) {
                add(FaultKind::BrokenWord, text);
            }
            for other in self.texts[..index].iter().filter(|other| painted.overlaps(other)) {
                add(FaultKind::Overlap, &format!("{} | {text}", other.galley.text()));
            }
        }
        for (name, _) in self.names.iter().filter(|(_, rect)| sticks_out(*rect, window)) {
            add(FaultKind::OutOfWindow, name);
        }
        for layer in self.context.memory(|memory| memory.areas().visible_layer_ids()) {
            let area = self.context.memory(|memory| memory.area_rect(layer.id));
            if area.is_some_and(|area| !window.expand(TOLERANCE).contains_rect(area))
                && layer.order != egui::Order::Background
                && let Some(first) = self.texts.iter().find(|painted| painted.layer == layer)
            {
                add(FaultKind::OutOfWindow, &format!("the card with {}", first.galley.text()));
            }
        }
        faults
    }

    /// Finds the texts with ASCII letters, of which the pseudo-language has none.
    pub fn english(&self) -> Vec<Fault> {
        let painted = self.texts.iter().map(|painted| painted.galley.text());
        let texts = painted.chain(self.names.iter().map(|(name, _)| &**name)).filter(|text| has_english(text));
        texts.map(|text| Fault { kind: FaultKind::English, text: text.to_owned() }).collect()
    }
}

/// Whether `word` is a path, an address, a file's name, a colour's code, a command's option, or a code of capitals
/// and digits such as 4B.
fn is_file_or_code(word: &str) -> bool {
    let has_sign = word.starts_with('#') || word.starts_with("--");
    let word = word.trim_matches(|letter: char| !letter.is_ascii_alphanumeric() && letter != '/');
    let has_ending = word.rsplit_once('.').is_some_and(|(_, ending)| ending.starts_with(char::is_alphabetic));
    let is_code = word.chars().all(|letter| letter.is_ascii_uppercase() || letter.is_ascii_digit() || letter == '-')
        && word.contains(char::is_alphabetic)
        && word.contains(|letter: char| !letter.is_alphabetic());
    let is_part_of_key = word.len() == 4 && word.chars().all(|letter| ('A'..='F').contains(&letter));
    has_sign || is_part_of_key || word.contains('/') || has_ending || is_code
}

fn has_english(text: &str) -> bool {
    if text == LICENCES || !text.contains(|letter: char| letter.is_ascii_alphabetic()) {
        return false;
    }
    let exempt = Language::all().map(Language::name).chain(STORED_TEXTS);
    let text = exempt.fold(text.to_owned(), |text, exempt| text.replace(exempt, ""));
    text.split_whitespace()
        .filter(|word| !is_file_or_code(word))
        .flat_map(|word| word.split(|letter: char| !letter.is_ascii_alphabetic()))
        // A lone capital is a key, or the letter that a figure shows.
        .filter(|word| word.len() > 1 || word.contains(char::is_lowercase))
        .any(|word| !USERS_WORDS.contains(&word) && !FORMATS.contains(&word))
}

#[test]
fn each_kind_of_fault_is_found() {
    fn kinds(show: fn(&mut Ui)) -> Vec<FaultKind> {
        let show_with_font = |ui: &mut Ui, has_font: &mut bool| {
            if *has_font {
                show(ui);
            }
        };
        let mut harness = Harness::builder().with_size(vec2(200.0, 200.0)).build_ui_state(show_with_font, false);
        crate::ui::theme::install(&harness.ctx, crate::format::typeface::INTER);
        harness.run_steps(2);
        *harness.state_mut() = true;
        let sight = Sight::of_next_frame(&mut harness);
        let mut kinds: Vec<_> = sight.cut_off().iter().chain(&sight.english()).map(|fault| fault.kind).collect();
        kinds.dedup();
        kinds
    }
    fn paint(ui: &Ui, x: f32) {
        let (font, colour) = (egui::FontId::proportional(14.0), egui::Color32::BLACK);
        ui.painter().text(Pos2::new(x, 50.0), egui::Align2::LEFT_TOP, "éééééé", font, colour);
    }
    assert_eq!(kinds(|ui| _ = ui.label("ééé ".repeat(30) + "Otter 4B torn.xml")), []);
    assert_eq!(kinds(|ui| _ = ui.add(egui::Label::new("ééé ".repeat(30)).truncate())), [FaultKind::Elided]);
    assert_eq!(kinds(|ui| paint(ui, 180.0)), [FaultKind::Clipped]);
    assert_eq!(kinds(|ui| _ = ui.add_sized([300.0, 20.0], egui::Button::new("é"))), [FaultKind::OutOfWindow]);
    assert_eq!(kinds(|ui| _ = [20.0, 40.0].map(|x| paint(ui, x))), [FaultKind::Overlap]);
    assert_eq!(kinds(|ui| _ = ui.label("é".repeat(60))), [FaultKind::BrokenWord]);
    assert_eq!(kinds(|ui| _ = ui.label("ééé left")), [FaultKind::English]);
    assert_eq!(kinds(|ui| _ = ui.button("é").accessible_name("Spoken")), [FaultKind::English]);
}
