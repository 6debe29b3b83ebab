//! Any text as a sheet, with `|` between its cells: as a table, as records and as a list.
#![no_main]

use point24_core::sheet::{Options, Row, Sheet, Summary};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let cells = |line: &str| line.split('|').map(String::from).collect::<Vec<_>>();
    let rows: Vec<_> = text.lines().take(20).map(cells).collect();
    if let Ok(mut sheet) = Sheet::of_table(&rows, Options::default()) {
        let (mut summary, mut count) = (Summary::default(), 0);
        for cells in &rows {
            // These rows were all seen when the header was found, so none can stop the sheet.
            let Row::Entries(entries) = sheet.row(cells).unwrap() else { continue };
            for entry in &entries {
                assert_eq!(entry.puzzle.is_ok(), entry.mark.is_some());
                assert!(entry.column.is_some_and(|column| column < sheet.titles().len()));
                summary.add(entry);
                count += 1;
            }
        }
        assert_eq!(summary.total().marked() + summary.total().unmarked, count);
        assert!(summary.hardest().is_sorted_by_key(|hand| hand.score.share()));
    }
    let mut records = Sheet::of_records(Options::default());
    for [names, values] in rows.as_chunks().0 {
        _ = records.record(names, values);
    }
    text.lines().for_each(|line| _ = Options::default().read_line(line));
});
