//! Commands that are shown for the user to type.

/// A word as the user's shell must be given it.
pub fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || r"\/:._-=".contains(c);
    match cfg!(windows) {
        true if !word.is_empty() && word.chars().all(is_plain) => word.to_owned(),
        // cmd knows only double quotes, and a backslash is no escape there or in PowerShell.
        true => format!("\"{}\"", word.replace('"', "\"\"")),
        false => shlex::try_quote(word).unwrap_or(word.into()).into_owned(),
    }
}
