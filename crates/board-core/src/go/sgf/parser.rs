//! From one game's decoded text to its tree.

use alloc::{string::String, vec::Vec};

use super::{Error, ErrorKind, Game, MAX_DEPTH, NodeId, WarningKind, fault::excerpt};

struct Parser<'a> {
    rest: &'a str,
    line: u64,
    record: Game,
    /// The parent of the next node, or `None` until the root has begun.
    parent: Option<NodeId>,
    /// For each open parenthesis, the parent to go back to.
    open: Vec<Option<NodeId>>,
    /// Whether a property here would belong to the last node.
    in_node: bool,
}

/// `text` starts with the game's `(`, on `line` of its file.
pub(super) fn parse(text: &str, line: u64) -> Result<Game, Error> {
    let record = Game::empty(line);
    let mut parser =
        Parser { rest: text, line, record, parent: None, open: Vec::new(), in_node: false };
    match parser.run() {
        Ok(()) => Ok(parser.record),
        Err(kind) => Err(Error { game_line: line, line: parser.line, kind }),
    }
}

impl<'a> Parser<'a> {
    fn run(&mut self) -> Result<(), ErrorKind> {
        while let Some(first) = self.peek() {
            match first {
                '(' => self.open_tree()?,
                ')' => self.close_tree(),
                ';' => {
                    self.take(1);
                    self.begin_node();
                }
                _ => self.property()?,
            }
        }
        if !self.open.is_empty() {
            self.record.warnings.add(self.line, || WarningKind::UnclosedGame);
        }
        Ok(())
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count() as u64;
        taken
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|character| !wanted(character)).unwrap_or(self.rest.len()))
    }

    /// The next character that is not a space.
    fn peek(&mut self) -> Option<char> {
        self.take_while(char::is_whitespace);
        self.rest.chars().next()
    }

    fn open_tree(&mut self) -> Result<(), ErrorKind> {
        self.take(1);
        self.open.push(self.parent);
        self.in_node = false;
        // The game's own parentheses are no variation.
        if self.open.len() > MAX_DEPTH + 1 { Err(ErrorKind::TooDeep) } else { Ok(()) }
    }

    fn close_tree(&mut self) {
        self.take(1);
        self.in_node = false;
        self.parent = self.open.pop().flatten().or(self.parent);
    }

    fn begin_node(&mut self) {
        let node = self.parent.map(|parent| self.record.append_node(parent, self.line));
        self.parent = node.or(Some(NodeId::ROOT));
        self.in_node = true;
    }

    fn property(&mut self) -> Result<(), ErrorKind> {
        let stray = self.take_while(|it| !it.is_ascii_alphabetic() && !"();[".contains(it));
        self.drop_stray(stray.trim_end());
        let word = self.take_while(|it| it.is_ascii_alphanumeric() || it == '_');
        if self.peek() != Some('[') {
            self.drop_stray(word);
        } else if word.is_empty() {
            let nameless = self.value()?;
            self.drop_stray(nameless);
        } else {
            if !self.in_node {
                self.record.warnings.add(self.line, || WarningKind::MissingSemicolon);
                self.begin_node();
            }
            let name = self.record.keep(&name_of(word));
            while self.peek() == Some('[') {
                let raw = self.value()?;
                self.record.append_value(name.clone(), raw);
            }
        }
        Ok(())
    }

    fn value(&mut self) -> Result<&'a str, ErrorKind> {
        let mut is_escaped = false;
        let closes = |byte| {
            let closes = byte == b']' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            closes
        };
        let end = self.rest.bytes().position(closes).ok_or(ErrorKind::UnclosedValue)?;
        Ok(&self.take(end + 1)[1..end])
    }

    fn drop_stray(&mut self, text: &str) {
        if !text.is_empty() {
            self.record.warnings.add(self.line, || WarningKind::StrayText(excerpt(text)));
        }
    }
}

/// Old files spell `AB` as `AddBlack`. A name with no capital at all is taken as typed by hand.
fn name_of(word: &str) -> String {
    let capitals: String = word.chars().filter(|letter| !letter.is_ascii_lowercase()).collect();
    if capitals.starts_with(char::is_alphabetic) { capitals } else { word.to_ascii_uppercase() }
}
