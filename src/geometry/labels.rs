//! Grouping things by giving the members of each group one label.

/// Merges the groups of the items at indices `a` and `b`, by giving every item with the label of `b` the label of `a`.
pub fn merge_labels(labels: &mut [usize], a: usize, b: usize) {
    let (kept, merged) = (labels[a], labels[b]);
    labels.iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept);
}
