use alloc::vec::Vec;

use super::line::Line;

/// The lines of one depth. Their memory is used again and again.
#[derive(Clone, Debug, Default)]
pub(super) struct Beam {
    lines: Vec<Line>,
    /// Which of `lines` are in use.
    order: Vec<usize>,
}

impl Beam {
    pub fn clear(&mut self) {
        self.order.clear();
    }

    pub fn push_copy(&mut self, line: &Line) -> &mut Line {
        let index = self.order.len();
        self.order.push(index);
        match self.lines.get_mut(index) {
            Some(spare) => spare.copy_from(line),
            None => self.lines.push(line.clone()),
        }
        &mut self.lines[index]
    }

    /// The `width` most promising lines.
    pub fn best(&mut self, width: usize) -> impl Iterator<Item = &Line> {
        let Self { lines, order } = self;
        if order.len() > width {
            order.sort_by(|&one, &other| lines[other].promise.total_cmp(&lines[one].promise));
        }
        order.iter().take(width).map(|&index| &lines[index])
    }
}
