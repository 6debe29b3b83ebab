use std::collections::HashMap;

use serde_json::{Value, json};

/// The pictures of a game's steps. One is much like the last, so each tag is kept only once.
#[derive(Default)]
pub struct Frames {
    /// Each different tag with the text after it, and its number.
    pieces: HashMap<String, usize>,
    /// A picture is runs of pieces: the first's number, how many follow on from it, and so on.
    pictures: Vec<Vec<usize>>,
}

impl Frames {
    pub fn push(&mut self, markup: &str) {
        let mut runs: Vec<usize> = Vec::new();
        for piece in markup.split('<').skip(1) {
            let number = self.pieces.get(piece).copied().unwrap_or_else(|| {
                self.pieces.insert(piece.to_owned(), self.pieces.len());
                self.pieces.len() - 1
            });
            match &mut runs[..] {
                [.., first, count] if *first + *count == number => *count += 1,
                _ => runs.extend([number, 1]),
            }
        }
        self.pictures.push(runs);
    }

    /// What `page.js` puts the pictures together from.
    pub(super) fn json(&self) -> Value {
        let mut pieces: Vec<_> = self.pieces.keys().collect();
        pieces.sort_by_key(|&piece| self.pieces[piece]);
        json!({"pieces": pieces, "pictures": self.pictures})
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_two_pictures_share_is_kept_once() {
        let mut frames = Frames::default();
        frames.push("<g><a>1</a></g>");
        frames.push("<g><a>2</a></g>");
        let pieces = ["g>", "a>1", "/a>", "/g>", "a>2"];
        let pictures = [vec![0, 4], vec![0, 1, 4, 1, 2, 2]];
        assert_eq!(frames.json(), json!({"pieces": pieces, "pictures": pictures}));
    }
}
