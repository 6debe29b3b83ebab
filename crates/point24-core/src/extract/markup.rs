//! From LaTeX, Markdown and HTML to plain text.

use alloc::{string::String, vec::Vec};

use super::runs::FUNCTIONS;

/// What stands for itself in LaTeX or HTML, and what only spaces or groups.
const ESCAPES: [(&str, &str); 18] = [
    ("\\(", " "),
    ("\\)", " "),
    ("\\[", "\n"),
    ("\\]", "\n"),
    ("\\{", "{"),
    ("\\}", "}"),
    ("\\*", "*"),
    ("\\,", " "),
    ("\\;", " "),
    ("\\:", " "),
    ("\\ ", " "),
    ("\\!", ""),
    ("&times;", "×"),
    ("&divide;", "÷"),
    ("&minus;", "−"),
    ("&nbsp;", " "),
    ("<<", " "),
    (">>", ";"),
];

/// What a closing brace stands for.
#[derive(Clone, Copy)]
enum Group {
    /// It was only ever text.
    Brace,
    Unseen,
    /// The part above or below the line of a fraction, which is in brackets or is not.
    Above(bool),
    Below(bool),
    Root,
}

pub(super) fn plain_text(marked: &str) -> String {
    let mut reader =
        Reader { rest: marked, text: String::with_capacity(marked.len()), groups: Vec::new() };
    while let Some(at) = reader.rest.find(['\\', '&', '<', '>', '*', '{', '}', '$', '`', '_', '~'])
    {
        reader.text.push_str(&reader.rest[..at]);
        reader.rest = &reader.rest[at..];
        reader.mark();
    }
    reader.text + reader.rest
}

struct Reader<'a> {
    rest: &'a str,
    text: String,
    groups: Vec<Group>,
}

impl<'a> Reader<'a> {
    /// Takes one mark from the front.
    fn mark(&mut self) {
        if let Some((_, plain)) = ESCAPES.iter().find(|(escape, _)| self.eat(escape)) {
            self.text.push_str(plain);
        } else if self.eat("\\") {
            self.command();
        } else if self.eat("**") {
            self.stars();
        } else if self.eat("* =") {
            // The end of italics.
            self.text.push_str(" =");
        } else if self.eat("{") {
            self.open(Group::Brace, "{");
        } else if self.eat("}") {
            self.close();
        } else if !self.html_tag() {
            let (mark, rest) = self.rest.split_at(1);
            self.text.push_str(if "$`&_~".contains(mark) { " " } else { mark });
            self.rest = rest;
        }
    }

    fn eat(&mut self, mark: &str) -> bool {
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn word(&mut self) -> &'a str {
        let end = self.rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(self.rest.len());
        let (word, rest) = self.rest.split_at(end);
        self.rest = rest;
        word
    }

    /// What follows a backslash. Two are a line break, unless they were doubled for JSON.
    fn command(&mut self) {
        if self.rest.starts_with('\\') {
            let is_doubled =
                self.rest[1..].starts_with(|c: char| c.is_ascii_alphabetic() || "[])".contains(c));
            if !is_doubled {
                self.eat("\\");
                self.text.push('\n');
            }
            return;
        }
        match self.word() {
            // Markdown's escapes
            "" if self.rest.starts_with(['+', '-', '=', '/', '.']) => {}
            "times" | "cdot" | "ast" => self.text.push('×'),
            "div" => self.text.push('÷'),
            "frac" | "dfrac" | "tfrac" | "cfrac" => {
                self.text.push('(');
                self.fraction_part(Group::Above);
            }
            "sqrt" if self.eat("{") => self.open(Group::Root, "√("),
            "sqrt" => self.text.push('√'),
            "begin" | "end" if self.eat("{") => {
                self.word();
                _ = (self.eat("*"), self.eat("}"));
                self.text.push('\n');
            }
            "n" | "newline" => self.text.push('\n'),
            "left" | "right" | "big" | "bigl" | "bigr" | "Big" | "Bigl" | "Bigr" | "bigg"
            | "biggl" | "biggr" | "Bigg" | "Biggl" | "Biggr" | "displaystyle" => {}
            "mod" | "bmod" | "pmod" => self.text.push('%'),
            "pi" => self.text.push('π'),
            "pm" | "mp" => self.text.push('±'),
            "lfloor" | "lceil" => self.text.push('⌊'),
            "rfloor" | "rceil" => self.text.push('⌋'),
            name if FUNCTIONS.contains(&name) => self.text.push_str(name),
            // \boxed, \text, \mathbf and their like
            _ if self.eat("{") => self.open(Group::Unseen, ""),
            // \approx, \neq, \Rightarrow, \quad and their like
            _ => self.text.push(';'),
        }
    }

    fn open(&mut self, group: Group, text: &str) {
        self.groups.push(group);
        self.text.push_str(text);
    }

    fn close(&mut self) {
        match self.groups.pop().unwrap_or(Group::Brace) {
            Group::Brace => self.text.push('}'),
            Group::Unseen => {}
            Group::Above(is_enclosed) => {
                self.text.push_str(if is_enclosed { ")/" } else { "/" });
                self.fraction_part(Group::Below);
            }
            Group::Below(true) => self.text.push_str("))"),
            Group::Below(false) | Group::Root => self.text.push(')'),
        }
    }

    /// A group in braces, or the one digit of `\frac34`.
    fn fraction_part(&mut self, group: fn(bool) -> Group) {
        self.rest = self.rest.trim_start();
        if self.eat("{") {
            let is_a_number =
                self.rest.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('}');
            self.open(group(!is_a_number), if is_a_number { "" } else { "(" });
        } else if self.rest.starts_with(|c: char| c.is_ascii_digit()) {
            let (digit, rest) = self.rest.split_at(1);
            self.rest = rest;
            self.open(group(false), digit);
            self.close();
        }
    }

    /// Two stars are bold, unless they stand evenly between two operands, as a power does.
    fn stars(&mut self) {
        let is_spaced = self.text.ends_with(' ');
        let before = self.text.strip_suffix(' ').unwrap_or(&self.text);
        let after = if is_spaced { self.rest.strip_prefix(' ').unwrap_or("") } else { self.rest };
        let is_power = before.ends_with(|c: char| c.is_ascii_digit() || c == ')')
            && after.starts_with(|c: char| c.is_ascii_digit() || c == '(');
        self.text.push_str(if is_power { "**" } else { " " });
    }

    fn html_tag(&mut self) -> bool {
        let Some(inside) = self.rest.strip_prefix('<') else { return false };
        let is_name = |c: char| c.is_ascii_alphabetic() || "/|_".contains(c);
        let Some(rest) = inside.trim_start_matches(is_name).strip_prefix('>') else { return false };
        let is_inline = ["b>", "i>", "em>", "strong>", "code>"]
            .iter()
            .any(|tag| inside.trim_start_matches('/').starts_with(tag));
        self.text.push(if is_inline {
            ' '
        } else if inside.starts_with("sup>") {
            '^'
        } else {
            '\n'
        });
        self.rest = rest;
        true
    }
}
