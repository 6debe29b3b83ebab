//! The cells of a row of CSV.
//!
//! The csv crate takes an unclosed quote to run to the end of the file, in memory and in silence.
//! Here that must cost one row, so the quotes are followed by hand.

use std::mem;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// Before a cell's first character that is not a space.
    Start,
    Bare,
    Quoted,
    /// After a quote that ends the cell, unless another follows.
    Closed,
}

/// What a line leaves of its row.
#[derive(Debug, PartialEq)]
pub enum Progress {
    Whole(Vec<Vec<u8>>),
    /// A quoted cell goes on in the next line.
    Open,
    /// There is text after a closing quote.
    Broken,
}

pub struct Cells {
    separator: u8,
    place: Place,
    cell: Vec<u8>,
    done: Vec<Vec<u8>>,
}

impl Cells {
    pub fn new(separator: u8) -> Self {
        Self { separator, place: Place::Start, cell: Vec::new(), done: Vec::new() }
    }

    pub fn feed(&mut self, line: &[u8]) -> Progress {
        for &byte in line {
            self.place = match (self.place, byte) {
                (Place::Quoted, b'"') => Place::Closed,
                (Place::Quoted, _) | (Place::Closed, b'"') => self.keep(byte, Place::Quoted),
                _ if byte == self.separator => {
                    self.done.push(mem::take(&mut self.cell));
                    Place::Start
                }
                (Place::Start | Place::Closed, b' ' | b'\t') => self.place,
                (Place::Closed, _) => return Progress::Broken,
                (Place::Start, b'"') => Place::Quoted,
                (Place::Start | Place::Bare, _) => self.keep(byte, Place::Bare),
            };
        }
        if self.place == Place::Quoted {
            self.cell.push(b'\n');
            return Progress::Open;
        }
        self.done.push(mem::take(&mut self.cell));
        Progress::Whole(mem::take(&mut self.done))
    }

    fn keep(&mut self, byte: u8, place: Place) -> Place {
        self.cell.push(byte);
        place
    }
}
