use core::fmt::{self, Write};

use super::{Game, Node};

/// A line is broken between nodes once it is this long.
const WIDTH: usize = 72;

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut column = 0;
        for node in self.nodes() {
            let is_root = node.parent().is_none();
            if !is_root && (node.opens_tree() || column >= WIDTH) {
                f.write_char('\n')?;
                column = 0;
            }
            f.write_str(if node.opens_tree() { "(;" } else { ";" })?;
            if is_root {
                f.write_str("CA[UTF-8]")?;
                column = WIDTH;
            }
            column += 1 + write_properties(node, f)?;
            if node.first_child().is_none() {
                close_trees(node, f)?;
            }
        }
        f.write_char('\n')
    }
}

/// Returns how many bytes it wrote.
fn write_properties(node: Node<'_>, f: &mut fmt::Formatter<'_>) -> Result<usize, fmt::Error> {
    let (mut previous, mut written) = ("", 0);
    for (name, raw) in node.raw().filter(|&(name, _)| name != "CA") {
        // The values of one property share their name, which spares comparing its letters.
        let shown = if core::ptr::eq(name, previous) || name == previous { "" } else { name };
        write!(f, "{shown}[{raw}]")?;
        (previous, written) = (name, written + shown.len() + raw.len() + 2);
    }
    Ok(written)
}

/// Closes every tree that ends with `leaf`.
fn close_trees(leaf: Node<'_>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let ending = core::iter::successors(Some(leaf), |node| match node.next_sibling() {
        Some(_) => None,
        None => node.parent(),
    });
    ending.filter(|node| node.opens_tree()).try_for_each(|_| f.write_char(')'))
}
