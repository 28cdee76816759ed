//! Replaces each painted text that has right-to-left letters by its lines in visual order.

use std::sync::Arc;

use egui::epaint::text::{ByteIndex, LayoutJob, LayoutSection};
use egui::layers::ShapeIdx;
use egui::{Align, Color32, Galley, LayerId, Painter, Shape, Ui};

use super::order::{has_right_to_left_letters, parts, runs_from_right};

/// By how much a line may be wider than egui's own, in points, so that rounding never adds a line.
const SLACK: f32 = 1.0;

/// The texts of the last frame, each as egui laid it out and in visual order.
#[derive(Default)]
pub(super) struct OrderedTexts(Vec<(Arc<Galley>, Arc<Galley>)>);

impl OrderedTexts {
    pub fn order_frame(&mut self, ui: &Ui) {
        let before = std::mem::take(self);
        let mut layers: Vec<LayerId> = ui.memory(|memory| memory.layer_ids().collect());
        if !layers.contains(&ui.layer_id()) {
            layers.push(ui.layer_id());
        }
        for layer in layers {
            // Nothing can be laid out while the shapes are borrowed, so those that need it are copied.
            let unordered: Vec<(usize, Shape)> = ui.graphics(|graphics| {
                let shapes = graphics.get(layer).into_iter().flat_map(|list| list.all_entries().enumerate());
                let shapes = shapes.filter(|(_, clipped)| needs_ordering(&clipped.shape));
                shapes.map(|(index, clipped)| (index, clipped.shape.clone())).collect()
            });
            for (index, mut shape) in unordered {
                self.order(ui.painter(), &mut shape, &before);
                ui.graphics_mut(|graphics| {
                    graphics.entry(layer).mutate_shape(ShapeIdx(index), |old| old.shape = shape);
                });
            }
        }
    }

    fn order(&mut self, painter: &Painter, shape: &mut Shape, before: &Self) {
        match shape {
            Shape::Vec(shapes) => shapes.iter_mut().for_each(|shape| self.order(painter, shape, before)),
            Shape::Text(text) if has_right_to_left_letters(text.galley.text()) => {
                let known = before.0.iter().find(|(laid_out, _)| Arc::ptr_eq(laid_out, &text.galley));
                let ordered = known.map_or_else(|| ordered(painter, &text.galley), |(_, ordered)| Arc::clone(ordered));
                if ordered.job.halign != text.galley.job.halign {
                    text.pos.x += text.galley.rect.right();
                }
                self.0.push((std::mem::replace(&mut text.galley, Arc::clone(&ordered)), ordered));
            }
            _ => {}
        }
    }
}

fn needs_ordering(shape: &Shape) -> bool {
    match shape {
        Shape::Vec(shapes) => shapes.iter().any(needs_ordering),
        Shape::Text(text) => has_right_to_left_letters(text.galley.text()),
        _ => false,
    }
}

/// Lays the text of `galley` out again in visual order, in the format of its first section and on no more lines.
fn ordered(painter: &Painter, galley: &Galley) -> Arc<Galley> {
    let (mut job, runs_from_right) = (LayoutJob::default(), runs_from_right(galley.text()));
    let format = galley.job.sections.first().map(|section| section.format.clone()).unwrap_or_default();
    let fits = |line: &str| {
        let laid_out = painter.layout_no_wrap(line.trim_end().to_owned(), format.font_id.clone(), Color32::PLACEHOLDER);
        laid_out.size().x <= galley.job.wrap.max_width + SLACK
    };
    let (lines, is_cut) = lines(galley, fits);
    for (index, line) in lines.iter().enumerate() {
        let parts = parts(line, runs_from_right).into_iter().map(|part| part.drawn);
        for part in (index > 0).then(|| "\n".to_owned()).into_iter().chain(parts).filter(|part| !part.is_empty()) {
            // Sections are shaped apart, so a comma stays on its side of an Arabic word.
            let byte_range = ByteIndex(job.text.len())..ByteIndex(job.text.len() + part.len());
            job.sections.push(LayoutSection {
                leading_space: 0.0,
                wrap_indent: 0.0,
                byte_range,
                format: format.clone(),
            });
            job.text += &part;
        }
    }
    // In a mirrored layout, flipping the frame moves the lines to the right.
    let is_moved_right = runs_from_right && lines.len() > 1 && !super::is_mirrored();
    job.halign = if is_moved_right && galley.job.halign == Align::LEFT { Align::RIGHT } else { galley.job.halign };
    let mut ordered = painter.layout_job(job);
    if is_cut {
        Arc::make_mut(&mut ordered).elided = true;
    }
    ordered
}

/// Breaks the text of `galley` at spaces into lines that fit. Also returns whether the last one had to be cut short.
fn lines(galley: &Galley, fits: impl Fn(&str) -> bool) -> (Vec<String>, bool) {
    let mut lines: Vec<String> = Vec::new();
    for word in galley.text().split_inclusive([' ', '\n']) {
        let is_last = lines.len() >= galley.rows.len();
        match lines.last_mut() {
            Some(line) if is_last || !line.ends_with('\n') && fits(&format!("{line}{word}")) => line.push_str(word),
            _ => lines.push(word.to_owned()),
        }
    }
    let mut lines: Vec<String> = lines.iter().map(|line| line.trim_end_matches('\n').replace('\n', " ")).collect();
    for wrapped in lines.iter_mut().rev().skip(1) {
        wrapped.truncate(wrapped.trim_end().len());
    }
    let Some(last) = lines.last_mut().filter(|last| galley.elided && !fits(last)) else { return (lines, false) };
    let ends: Vec<usize> = last.char_indices().map(|(end, _)| end).collect();
    let cut = |end: usize| format!("{}…", last[..end].trim_end());
    *last = cut(ends[ends.partition_point(|&end| fits(&cut(end))).saturating_sub(1)]);
    (lines, true)
}
