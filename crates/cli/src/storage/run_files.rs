//! Writes the files of `--csv` and `--records`. Games are written in batches, each of them whole or
//! not at all, and no file is touched before there is a game to write.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use super::{Existing, files};
use crate::failure::{Failure, Result};

/// How many bytes are read from the end of a file, which is enough for its last rows.
const TAIL: u64 = 1 << 20;

/// A file of rows under a heading.
pub struct RowFile {
    path: PathBuf,
    existing: Existing,
    /// The heading, until it has been written.
    heading: Vec<u8>,
    file: Option<File>,
    /// The length of the file up to its last whole batch.
    length: u64,
    has_crlf: bool,
}

/// The end of an existing CSV file, from which a run can be resumed.
pub struct Tail {
    /// The last few whole rows, the last one first.
    pub rows: Vec<String>,
    /// The file's length up to the end of `rows`. Anything after it is a row cut short by a crash.
    length: u64,
    has_crlf: bool,
}

impl RowFile {
    pub fn new(path: &Path, heading: Vec<u8>, existing: Existing) -> Result<Self> {
        files::check(path, existing)?;
        let path = path.to_owned();
        Ok(Self { path, existing, heading, file: None, length: 0, has_crlf: false })
    }

    /// Reads a file's last `rows` rows, if it starts with `heading`. A BOM and CRLF are accepted.
    pub fn tail(path: &Path, heading: &[u8], rows: usize) -> Option<Tail> {
        let mut file = path.is_file().then(|| File::open(path).ok())??;
        let (heading, mut start, mut tail) = (heading.trim_ascii_end(), Vec::new(), Vec::new());
        (&file).take(heading.len() as u64 + 4).read_to_end(&mut start).ok()?;
        start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&start).strip_prefix(heading)?;
        let offset = file.metadata().ok()?.len().saturating_sub(TAIL);
        file.seek(SeekFrom::Start(offset))
            .and_then(|_| file.take(TAIL).read_to_end(&mut tail))
            .ok()?;
        tail.truncate(tail.iter().rposition(|&byte| byte == b'\n')? + 1);
        let text = String::from_utf8_lossy(&tail);
        // Skip the first line, which is the heading or only the end of a row.
        let lines: Vec<_> = text.lines().skip(1).filter(|line| !line.is_empty()).collect();
        let rows = lines.into_iter().rev().take(rows).map(String::from).collect();
        Some(Tail { rows, length: offset + tail.len() as u64, has_crlf: text.ends_with("\r\n") })
    }

    /// Opens an existing file, to add rows after the last whole row of its tail.
    pub fn resume(path: &Path, Tail { length, has_crlf, .. }: Tail) -> Result<Self> {
        let blank = Self::new(path, Vec::new(), Existing::Replace)?;
        let cannot_write = |error| Failure::cannot_write(path, &error);
        let file = File::options().write(true).open(path).map_err(cannot_write)?;
        files::lock(&file, path)?;
        let mut rows = Self { file: Some(file), length, has_crlf, ..blank };
        rows.cut_back().map_err(cannot_write).map(|()| rows)
    }

    pub fn add(&mut self, rows: &[u8]) -> Result {
        let crlf = self.has_crlf.then(|| String::from_utf8_lossy(rows).replace('\n', "\r\n"));
        let rows = crlf.as_ref().map_or(rows, String::as_bytes);
        let file = match &mut self.file {
            Some(file) => file,
            none => {
                let file = files::create(&self.path, self.existing)?;
                if self.path.is_file() {
                    files::lock(&file, &self.path)?;
                }
                none.insert(file)
            }
        };
        if let Err(error) = file.write_all(&self.heading).and_then(|()| file.write_all(rows)) {
            // Remove the partly written batch. This fails on a pipe, where nothing can be done.
            let _ = self.cut_back();
            return Err(Failure::cannot_write(&self.path, &error));
        }
        self.length += (self.heading.len() + rows.len()) as u64;
        self.heading.clear();
        Ok(())
    }

    fn cut_back(&mut self) -> io::Result<()> {
        let Some(file) = &mut self.file else { return Ok(()) };
        file.set_len(self.length)?;
        file.seek(SeekFrom::Start(self.length)).map(drop)
    }
}

/// Writes each record to `NAME.jsonl` in `folder`, and then calls `also`. If either fails, the new
/// files are removed.
pub fn add_records<'a>(
    folder: &Path,
    existing: Existing,
    mut records: impl Iterator<Item = &'a (String, String)>,
    also: impl FnOnce() -> Result,
) -> Result {
    fs::create_dir_all(folder).map_err(|error| Failure::cannot_write(folder, &error))?;
    let mut created = Vec::new();
    let written = records.try_for_each(|(name, record)| {
        let path = folder.join(format!("{name}.jsonl"));
        if path.exists() {
            return files::write(&path, record.as_bytes(), existing);
        }
        let mut file = files::create(&path, Existing::Keep)?;
        created.push(path.clone());
        file.write_all(record.as_bytes()).map_err(|error| Failure::cannot_write(&path, &error))
    });
    let stored = written.and_then(|()| also());
    stored.inspect_err(|_| created.iter().for_each(|path| _ = fs::remove_file(path)))
}
