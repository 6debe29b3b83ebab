//! Opens input files, which may be compressed and in any text encoding.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use board_core::text::{Decoding, Encoding, TextReader};
use ui::{
    files::{
        FileName,
        compressed::{self, Source},
    },
    text::Prefs,
};

use super::files;
use crate::{
    failure::{Failure, FileFault, Result},
    terminal::{locale, out},
};

/// The flag of every command that reads what people or other programs wrote.
#[derive(clap::Args, Clone, Copy, Debug, Default)]
#[group(skip)]
pub struct EncodingArg {
    /// The files' encoding, such as gbk, big5, shift_jis or windows-1251 [default: as they say,
    /// else UTF-8, else a guess]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<Encoding>,
}

impl EncodingArg {
    pub fn decoding(self) -> Decoding {
        Decoding::default().with_encoding(self.encoding).with_region(locale::region())
    }
}

/// Whether the path is `-`, which stands for standard input.
pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Opens a file, or standard input for `-`, and expands it if it is compressed. From now on this
/// process will not replace it.
pub fn open(path: &Path) -> Result<Source> {
    let open = || -> io::Result<_> {
        let mut input = compressed::expanded(match is_stdin(path) {
            true => Box::new(BufReader::with_capacity(1 << 16, io::stdin())),
            false => Box::new(BufReader::with_capacity(1 << 16, File::open(path)?)),
        })?;
        Ok((compressed::foreign_format(path, input.fill_buf()?), input))
    };
    files::protect(path);
    match open().map_err(|error| Failure::cannot_read(path, &error))? {
        (Some(format), _) => Err(Failure::File(path.to_owned(), FileFault::Foreign(format))),
        (None, input) => Ok(input),
    }
}

/// [Opens](open) one of Parlor's own files. They are UTF-8, unless an editor left a BOM.
pub fn open_json(prefs: &Prefs, path: &Path) -> Result<TextFile> {
    open_text(prefs, path, EncodingArg { encoding: "utf-8".parse().ok() })
}

/// [Opens](open) a text file in any encoding.
pub fn open_text(prefs: &Prefs, path: &Path, encoding: EncodingArg) -> Result<TextFile> {
    let text = TextReader::new(open(path)?, encoding.decoding());
    Ok(TextFile { name: FileName::new(prefs, path), text })
}

/// A file's text as UTF-8. Dropping it warns of a guessed encoding, and of bad bytes.
pub struct TextFile {
    name: FileName,
    text: TextReader<Source>,
}

impl Read for TextFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.text.read(buffer)
    }
}

impl BufRead for TextFile {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.text.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.text.consume(amount);
    }
}

impl Drop for TextFile {
    fn drop(&mut self) {
        self.name.decoding_warnings(&self.text).for_each(|it| out::warn(&self.name.prefs, it));
    }
}

/// Reads at most `most` bytes of `input`; `path` is for the error message. To detect a file that
/// exceeds a limit, ask for one byte more than the limit.
pub fn read_at_most(input: impl Read, path: &Path, most: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input
        .take(most as u64)
        .read_to_end(&mut bytes)
        .map_err(|error| Failure::cannot_read(path, &error))?;
    Ok(bytes)
}
