//! From a tree as it was read to one that FF\[4\] allows.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    string::{String, ToString},
    vec,
    vec::Vec,
};

use super::{
    fault::{Warning, WarningKind, Warnings, quote},
    game::{Game, Node, NodeId, Property},
    value,
};
use crate::go::size::Size;

const ROOT_ONLY: [&str; 5] = ["GM", "FF", "SZ", "AP", "ST"];
const STONES: [&str; 3] = ["AB", "AW", "AE"];
const SETUP: [&str; 4] = ["AB", "AW", "AE", "PL"];
const MOVES: [&str; 2] = ["B", "W"];
/// What describes a move, and so must stand with it and not with a setup.
const OF_A_MOVE: [&str; 10] = ["KO", "MN", "BM", "DO", "IT", "TE", "BL", "WL", "OB", "OW"];
const TEXTS: [&str; 2] = ["C", "GC"];
/// The other properties that take one value. One that FF\[4\] does not know may be a list.
#[rustfmt::skip]
const SINGLE: [&str; 33] = [
    "PL", "N", "V", "DM", "GB", "GW", "HO", "UC", "FG", "PM", "AN", "BR", "BT", "CP", "DT", "EV",
    "GN", "ON", "OT", "PB", "PC", "PW", "RE", "RO", "RU", "SO", "TM", "US", "WR", "WT", "HA", "KM",
    "CA",
];

impl Game {
    /// Makes the tree's structure valid FF\[4\], and tells what was amiss. It replays as before.
    ///
    /// The root gets `GM` and `FF`. A node with two moves, or a move and a setup, is split. The
    /// values of a repeated property are joined, or if it takes one value, the first is kept.
    /// A point is set up only once, and points, passes and sizes get their standard spelling.
    pub fn mend(&mut self) -> Vec<Warning> {
        let (size, komi, mut warnings) = (self.size().ok(), self.komi(), Warnings::default());
        let board = self.get("SZ").filter(|text| !text.trim().is_empty());
        self.replace(NodeId::ROOT, "SZ", board.as_slice());
        self.replace(NodeId::ROOT, "FF", &["4"]);
        if self.is_go() {
            self.replace(NodeId::ROOT, "GM", &["1"]);
        }
        let in_root = |name: &&str| Some((name.to_string(), self.root().get(name)?));
        let said: Vec<_> = ROOT_ONLY.iter().filter_map(in_root).collect();
        for id in self.nodes().filter(|node| !is_plain(*node)).map(Node::id).collect::<Vec<_>>() {
            let node = self.at(id);
            let parts = split(gather(node, size, &said, &mut warnings));
            if parts.len() > 1 {
                warnings.add(node.line(), || WarningKind::SplitNode);
            }
            self.rewrite(id, parts);
        }
        // The mark of the program that wrote the komi may have gone with a repeated `AP`.
        if let Some(komi) = komi.filter(|&komi| self.komi() != Some(komi)) {
            self.set_info("KM", Some(&komi.to_string()));
        }
        warnings.0
    }

    /// Turns a node into a line of nodes with these properties.
    fn rewrite(&mut self, id: NodeId, parts: Vec<Vec<Property>>) {
        let (children, line) = (self.at(id).children().map(Node::id).collect(), self.at(id).line());
        self.set_children(id, Vec::new());
        let mut last = id;
        for (index, properties) in parts.into_iter().enumerate() {
            if index > 0 {
                last = self.append_node(last, line);
            }
            *self.properties_mut(last) = properties;
        }
        self.set_children(last, children);
    }
}

/// Whether a node is a bare move, or nothing, as nearly all are.
fn is_plain(node: Node<'_>) -> bool {
    node.raw().enumerate().all(|(index, (name, raw))| {
        index == 0
            && MOVES.contains(&name)
            && matches!(raw.as_bytes(), [] | [b'a'..=b'z', b'a'..=b'z'])
    })
}

/// A node's properties with the values of each together, and with what cannot stay left out.
/// `said` is what the root has of the properties that belong there alone.
fn gather(
    node: Node<'_>,
    size: Option<Size>,
    said: &[Property],
    warnings: &mut Warnings,
) -> Vec<Property> {
    let mut groups: Vec<Vec<Property>> = Vec::new();
    let (mut places, mut seen) = (BTreeMap::new(), BTreeSet::new());
    let mut warn = |kind: fn(String) -> WarningKind, name, raw| {
        warnings.add(node.line(), || kind(quote(name, raw)));
    };
    let stones = size.and_then(|size| stones_named_once(node, size));
    let others = node.raw().filter(|(name, _)| stones.is_none() || !STONES.contains(name));
    for (name, raw) in others.chain(stones.iter().flatten().map(|(name, raw)| (*name, &raw[..]))) {
        let is_misplaced = ROOT_ONLY.contains(&name) && node.parent().is_some();
        let is_said = is_misplaced && said.contains(&(name.into(), raw.into()));
        let is_empty = SETUP.contains(&name) && raw.trim().is_empty();
        if is_said || is_empty || !MOVES.contains(&name) && !seen.insert((name, raw)) {
            continue;
        }
        let property = (name.into(), standard_spelling(name, raw, size));
        match places.get(name).filter(|_| !MOVES.contains(&name)) {
            _ if is_misplaced || !value::is_name(name) => warn(WarningKind::Dropped, name, raw),
            None => {
                places.insert(name, groups.len());
                groups.push(vec![property]);
            }
            Some(&place) if TEXTS.contains(&name) => {
                warn(WarningKind::Joined, name, raw);
                groups[place][0].1.extend(["\n\n", raw]);
            }
            Some(_) if takes_one_value(name) => warn(WarningKind::Dropped, name, raw),
            Some(&place) => groups[place].push(property),
        }
    }
    groups.concat()
}

/// A node's setup with the last word on each point, if it names any point more than once.
fn stones_named_once(node: Node<'_>, size: Size) -> Option<Vec<(&str, String)>> {
    let given = node.raw().filter(|(name, raw)| STONES.contains(name) && !raw.trim().is_empty());
    let (mut named, mut is_repeated) = (BTreeMap::new(), false);
    for (name, raw) in given {
        for point in value::read_points(raw, size)? {
            is_repeated |= named.insert(point, name).is_some();
        }
    }
    let written = |(point, name)| (name, value::write_point(point, size));
    is_repeated.then(|| named.into_iter().map(written).collect())
}

fn takes_one_value(name: &str) -> bool {
    [&ROOT_ONLY[..], &OF_A_MOVE, &SINGLE].iter().any(|names| names.contains(&name))
}

fn standard_spelling(name: &str, raw: &str, size: Option<Size>) -> String {
    let spelled = size.and_then(|size| match name {
        "B" | "W" => {
            let point = value::read_move(raw, size)?.point();
            Some(point.map(|point| value::write_point(point, size)).unwrap_or_default())
        }
        "AB" | "AW" | "AE" => Some(raw.split_whitespace().collect()),
        "SZ" => Some(value::write_size(size)),
        "PL" => value::read_player(raw).map(|color| color.letter().into()),
        "KM" => Some(raw.trim().replace(',', ".")).filter(|komi| komi.parse::<f64>().is_ok()),
        _ => None,
    });
    spelled.unwrap_or_else(|| raw.into())
}

/// One node for any setup, and one for each move. Comments and the like stay in the first.
fn split(properties: Vec<Property>) -> Vec<Vec<Property>> {
    let has = |names: &[&str]| properties.iter().any(|(name, _)| names.contains(&name.as_str()));
    let first_move = usize::from(has(&SETUP) && has(&MOVES));
    let (mut parts, mut moves) = (vec![Vec::new(); first_move + 1], 0);
    for property in properties {
        let place = match property.0.as_str() {
            name if MOVES.contains(&name) => {
                moves += 1;
                first_move + moves - 1
            }
            name if OF_A_MOVE.contains(&name) => first_move,
            _ => 0,
        };
        parts.resize(parts.len().max(place + 1), Vec::new());
        parts[place].push(property);
    }
    parts
}
