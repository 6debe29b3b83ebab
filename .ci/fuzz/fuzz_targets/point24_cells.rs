//! The cells of a row of CSV read the same once they are quoted and written again.
#![no_main]

use cli::games::point24::sheet::cells::{Cells, Progress};

fn first_row(text: &[u8]) -> Option<Progress> {
    let mut cells = Cells::new(b',');
    let lines = text.split(|&byte| byte == b'\n');
    lines.map(|line| cells.feed(line)).find(|progress| *progress != Progress::Open)
}

fn quoted(cell: &[u8]) -> Vec<u8> {
    let parts: Vec<_> = cell.split(|&byte| byte == b'"').collect();
    [b"\"", &parts.join(&b"\"\""[..])[..], b"\""].concat()
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    if let Some(Progress::Whole(row)) = first_row(text) {
        let written = row.iter().map(|cell| quoted(cell)).collect::<Vec<_>>().join(&b',');
        assert_eq!(first_row(&written), Some(Progress::Whole(row)));
    }
});
