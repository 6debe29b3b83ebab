//! The formats in which other servers keep their games.

/// How many of a file's first bytes [`format_of`] wants.
pub(super) const HEAD_BYTES: usize = 1024;

/// The name of the format that a file begins as, if it is known and is not SGF.
pub(super) fn format_of(head: &[u8]) -> Option<&'static str> {
    let lines = || head.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    // NGF has no mark: its second line is the board's size, and each move is a line like `PMABBREER`.
    let is_size = |line: &[u8]| matches!(line, [b'1'..=b'9'] | [b'1'..=b'9', b'0'..=b'9']);
    let is_move = |line: &[u8]| matches!(line, [b'P', b'M', _, _, b'B' | b'W', _, _, ..]);
    match lines().find(|line| !line.is_empty())? {
        [b'\\', b'H', b'S', ..] => Some("Tygem GIB"),
        b"[Header]" => Some("Pandanet UGF"),
        _ if lines().nth(1).is_some_and(is_size) && lines().any(is_move) => Some("WBaduk NGF"),
        _ => None,
    }
}
