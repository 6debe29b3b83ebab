//! The cells of an `.xlsx` workbook.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use std::io::{self, BufReader, Read, Seek, SeekFrom};

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx};

use crate::sheet::{SheetError, Worksheet};

/// The most that a workbook may hold once it is unpacked, as all of it is kept in memory.
const MOST_BYTES: u64 = 64 << 20;
/// The most cells in its worksheets, counting the empty ones above and left of the last.
const MOST_CELLS: u64 = 2_000_000;
const TOO_LARGE: SheetError = SheetError::WorkbookTooLarge { bytes: MOST_BYTES, cells: MOST_CELLS };

type Rows = Vec<Vec<String>>;

fn unreadable(cause: impl ToString) -> SheetError {
    SheetError::NotAWorkbook(cause.to_string())
}

/// How much more may be read.
struct Allowance {
    bytes: u64,
    cells: u64,
}

fn spend(left: &mut u64, amount: u64) -> Result<(), SheetError> {
    left.checked_sub(amount).map(|rest| *left = rest).ok_or(TOO_LARGE)
}

/// The name and the rows of each worksheet that is not hidden.
pub fn worksheets(input: impl Read + Seek) -> Result<Vec<Worksheet>, SheetError> {
    let mut input = BufReader::new(input);
    check_unpacked_size(&mut input)?;
    input.rewind().map_err(unreadable)?;
    let mut workbook = Xlsx::new(input).map_err(unreadable)?;
    let mut allowance = Allowance { bytes: MOST_BYTES, cells: MOST_CELLS };
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|it| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible);
    let read = |name: String| rows(&mut workbook, &name, &mut allowance).map(|rows| (name, rows));
    sheets.into_iter().map(|sheet| sheet.name).map(read).collect()
}

/// Checks the unpacked size by unpacking each part, since the sizes an archive states may be false.
fn check_unpacked_size(mut input: impl Read + Seek) -> Result<(), SheetError> {
    spend(&mut { MOST_BYTES }, input.seek(SeekFrom::End(0)).map_err(unreadable)?)?;
    let (mut archive, mut left) = (zip::ZipArchive::new(input).map_err(unreadable)?, MOST_BYTES);
    (0..archive.len()).try_for_each(|index| {
        let part = archive.by_index(index).map_err(unreadable)?;
        spend(&mut { left }, part.size())?;
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(unreadable)?;
        spend(&mut left, size)
    })
}

fn rows(
    workbook: &mut Xlsx<impl Read + Seek>,
    name: &str,
    left: &mut Allowance,
) -> Result<Rows, SheetError> {
    let merged = workbook.merge_cells_by_sheet_name(name).map_err(unreadable)?;
    let (mut reader, mut rows, mut width) =
        (workbook.worksheet_cells_reader(name).map_err(unreadable)?, Rows::new(), 0);
    while let Some(cell) = reader.next_cell_with_formula().map_err(unreadable)? {
        let (text, row, column) =
            (text(cell.value, cell.formula), cell.pos.0 as usize, cell.pos.1 as usize);
        if !text.is_empty() {
            let height = rows.len().max(row + 1);
            width = width.max(column + 1);
            spend(&mut { left.cells }, height as u64 * width as u64)?;
            spend(&mut left.bytes, text.len() as u64)?;
            rows.resize(height, Vec::new());
            rows[row].resize(width, String::new());
            rows[row][column] = text;
        }
    }
    spend(&mut left.cells, (rows.len() * width) as u64)?;
    rows.iter_mut().for_each(|row| row.resize(width, String::new()));

    // A name that is merged down over a pupil's rows belongs to each of them.
    for range in merged {
        let (top, column) = (range.start.0 as usize, range.start.1 as usize);
        let spanned = rows.iter_mut().take(range.end.0 as usize + 1).skip(top);
        let mut cells = spanned.map_while(|row| row.get_mut(column));
        let Some(first) = cells.next().filter(|first| !first.is_empty()) else { continue };
        for cell in cells.take_while(|cell| cell.is_empty()) {
            spend(&mut left.bytes, first.len() as u64)?;
            cell.clone_from(first);
        }
    }
    Ok(rows)
}

/// A cell as it was typed. The answer `=4*6` is kept, though a spreadsheet shows it as 24.
fn text(value: DataRef<'_>, formula: Option<String>) -> String {
    match (value, formula.filter(|it| !it.is_empty() && !it.contains(char::is_alphabetic))) {
        (_, Some(arithmetic)) => format!("={arithmetic}"),
        (DataRef::DateTime(date), _) if date.is_datetime() => match date.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
            (.., hour, minute, second, _) if date.as_f64() < 1.0 => {
                format!("{hour:02}:{minute:02}:{second:02}")
            }
            (year, month, day, hour, minute, second, _) => {
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
            }
        },
        (value, _) => Data::from(value).to_string(),
    }
}
