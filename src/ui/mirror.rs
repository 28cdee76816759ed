//! The widgets as ARIA elements, for a browser's screen readers, which would otherwise see only a canvas.

use std::collections::HashMap;

use egui::accesskit::{self, Action, ActionData, ActionRequest, Live, Node, NodeId, Role, Toggled, TreeId, TreeUpdate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MirrorElement {
    /// The widget's id in decimal digits, since it is too large for a JavaScript number.
    pub id: String,
    pub role: &'static str,
    pub name: String,
    /// The text in the element, if it is a field.
    pub value: Option<String>,
    /// The details of a field that is visible and typed into. Absent for an element that is only read out.
    pub input: Option<RealInput>,
    /// The names and values of the ARIA attributes. The names lack their `aria-` prefix.
    pub attributes: Vec<(&'static str, String)>,
    /// The element's left, top, width and height, in the page's pixels.
    pub place: [i32; 4],
    pub has_focus: bool,
    pub children: Vec<MirrorElement>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RealInput {
    /// The kind of text that the field takes, which decides the keyboard that a tablet shows.
    #[cfg_attr(test, ts(type = r#""name" | "code" | "pin" | "list""#))]
    pub keyboard: String,
    pub hint: String,
    /// Whether the field has been scrolled out of sight.
    pub is_hidden: bool,
}

/// An action on a mirrored element: it is given `text`, or pressed if there is no text.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ElementUse {
    pub id: String,
    pub text: Option<String>,
}

impl ElementUse {
    pub fn into_event(self) -> Option<egui::Event> {
        let (action, data) = match self.text {
            Some(text) => (Action::SetValue, Some(ActionData::Value(text.into()))),
            None => (Action::Click, None),
        };
        let target_node = NodeId(self.id.parse().ok()?);
        Some(egui::Event::AccessKitActionRequest(ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node,
            data,
        }))
    }
}

/// Converts egui's accessibility tree to the page's elements, in reading order. `zoom` is the number of the page's
/// pixels to a point.
pub fn elements(update: &TreeUpdate, zoom: f64) -> Vec<MirrorElement> {
    let tree =
        AccessTree { nodes: update.nodes.iter().map(|(id, node)| (*id, node)).collect(), focus: update.focus, zoom };
    let mut all = update.tree.iter().flat_map(|info| tree.elements(info.root)).collect::<Vec<MirrorElement>>();
    // What lies behind a dialog cannot be used.
    if let Some(first) = all.iter().position(|element| element.role == "dialog") {
        all.drain(..first);
    }
    all
}

struct AccessTree<'a> {
    nodes: HashMap<NodeId, &'a Node>,
    focus: NodeId,
    zoom: f64,
}

impl AccessTree<'_> {
    /// Returns the bounds of the node `id`. A mere container has none, so it gets those of its children together.
    fn bounds(&self, id: NodeId) -> Option<accesskit::Rect> {
        let node = self.nodes.get(&id)?;
        let of_children =
            || node.children().iter().filter_map(|&child| self.bounds(child)).reduce(|all, bounds| all.union(bounds));
        node.bounds().filter(|bounds| bounds.area() > 0.0).or_else(of_children)
    }

    /// Returns the element for the node `id`, followed by its menu if it has one. A node that needs no element gives
    /// its children's elements instead.
    fn elements(&self, id: NodeId) -> Vec<MirrorElement> {
        let Some(node) = self.nodes.get(&id) else { return Vec::new() };
        let children: Vec<MirrorElement> = node.children().iter().flat_map(|&child| self.elements(child)).collect();
        let Some(role) = role_of(node) else { return children };
        let (is_field, accesskit::Rect { x0, y0, x1, y1 }) = (role == "textbox", self.bounds(id).unwrap_or_default());
        let title = children.first().filter(|_| role == "dialog").map(|first| &*first.name);
        let name = title.or(node.label()).or(node.value().filter(|_| !is_field)).unwrap_or_default().to_owned();
        if name.is_empty() && matches!(role, "paragraph" | "img" | "group") {
            return children;
        }
        // egui puts a menu inside the button that opens it, where a screen reader would never look.
        let (children, menu) =
            if matches!(role, "button" | "switch" | "radio") { (Vec::new(), children) } else { (children, Vec::new()) };
        let element = MirrorElement {
            id: id.0.to_string(),
            role,
            value: is_field.then(|| node.value().unwrap_or_default().to_owned()),
            input: node.class_name().filter(|_| is_field).map(|keyboard| RealInput {
                keyboard: keyboard.to_owned(),
                hint: node.placeholder().unwrap_or_default().to_owned(),
                is_hidden: node.is_hidden(),
            }),
            attributes: attributes(node, role, &name),
            name,
            place: [x0, y0, x1 - x0, y1 - y0].map(|length| (length * self.zoom).round() as i32),
            has_focus: id == self.focus,
            children,
        };
        std::iter::once(element).chain(menu).collect()
    }
}

fn role_of(node: &Node) -> Option<&'static str> {
    Some(match node.role() {
        // Pieces are `ListBoxOption`s with no list around them, so they become buttons.
        Role::Button | Role::ListBoxOption | Role::ColorWell | Role::ComboBox => "button",
        Role::Switch | Role::CheckBox => "switch",
        Role::RadioButton => "radio",
        Role::TextInput | Role::MultilineTextInput | Role::SearchInput | Role::SpinButton => "textbox",
        Role::Label | Role::Status | Role::Alert => "paragraph",
        Role::Heading => "heading",
        Role::Image | Role::Canvas | Role::ProgressIndicator | Role::Meter => "img",
        Role::Dialog | Role::AlertDialog => "dialog",
        Role::Menu | Role::Group | Role::List => "group",
        _ => return None,
    })
}

fn attributes(node: &Node, role: &str, name: &str) -> Vec<(&'static str, String)> {
    let is_on = node.toggled().map(|toggled| toggled == Toggled::True).or(node.is_selected());
    let value = node.value().filter(|&value| role != "textbox" && value != name);
    let all = [
        (if role == "button" { "pressed" } else { "checked" }, is_on.map(|is_on| is_on.to_string())),
        ("description", value.or(node.description()).map(str::to_owned)),
        ("disabled", node.is_disabled().then(|| "true".to_owned())),
        ("live", node.live().filter(|&live| live != Live::Off).map(|_| "polite".to_owned())),
        ("level", (role == "heading").then(|| "1".to_owned())),
    ];
    all.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}
