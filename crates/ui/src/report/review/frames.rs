use std::{collections::HashMap, fmt::Write};

use serde_json::json;

/// The pictures of a game's steps. They are much alike, so each distinct tag is stored only once.
#[derive(Default)]
pub struct Frames {
    /// Each distinct piece of markup (a tag with the text after it), and the piece's number.
    pieces: HashMap<String, usize>,
    /// The pictures as JSON arrays, each followed by a comma. A picture is a list of runs of
    /// consecutive pieces, and each run is two numbers: its first piece and its length.
    pictures: String,
    count: usize,
}

impl Frames {
    /// Adds a picture, and gives its number.
    pub fn push(&mut self, markup: &str) -> usize {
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
        _ = write!(self.pictures, "{},", json!(runs));
        self.count += 1;
        self.count - 1
    }

    /// The pictures as JSON for `page.js`. It contains no `<`, so it is safe in a script tag.
    pub(super) fn json(&self) -> String {
        let mut pieces: Vec<_> = self.pieces.keys().collect();
        pieces.sort_by_key(|&piece| self.pieces[piece]);
        let pictures = self.pictures.trim_end_matches(',');
        format!(r#"{{"pieces":{},"pictures":[{pictures}]}}"#, json!(pieces))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_two_pictures_share_is_kept_once() {
        let mut frames = Frames::default();
        assert_eq!(["<g><a>1</a></g>", "<g><a>2</a></g>"].map(|it| frames.push(it)), [0, 1]);
        let kept = r#"{"pieces":["g>","a>1","/a>","/g>","a>2"],"pictures":[[0,4],[0,1,4,1,2,2]]}"#;
        assert_eq!(frames.json(), kept);
    }
}
