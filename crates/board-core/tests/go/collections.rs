//! Where one game of a file ends and the next begins.

use std::io::{self, Read};

use board_core::go::sgf::{self, Game, Reader, WarningKind};
use board_core::text::{Decoding, Region};
use encoding_rs::{BIG5, GBK, SHIFT_JIS};

struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, space: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut space[..self.1])
    }
}

/// The games of a file that comes so many bytes at a time.
pub fn trickle(file: &[u8], bytes: usize) -> impl Iterator<Item = Result<Game, sgf::Error>> {
    Reader::new(Trickle(file, bytes)).map(Result::unwrap)
}

/// Each game's number of moves, and its warnings.
fn gist(file: &str) -> Vec<(usize, Vec<WarningKind>)> {
    let gist = |game: Game| {
        let warnings = game.warnings().iter().map(|warning| warning.kind().clone());
        (game.replay().position().moves().count(), warnings.collect())
    };
    let whole: Vec<_> = sgf::read(file.as_bytes()).map(Result::unwrap).map(gist).collect();
    assert!(trickle(file.as_bytes(), 1).map(Result::unwrap).map(gist).eq(whole.clone()));
    whole
}

#[test]
fn properties_outside_a_game_are_a_warning_and_prose_is_not() {
    let outside = |text: &str| vec![WarningKind::OutsideGame(text.into())];
    assert_eq!(gist("(;SZ[9];B[aa]);W[bb];B[cc])"), [(1, outside("W[bb];B[cc])"))]);
    assert_eq!(gist(";SiZe[9]\n(;B[aa])(;)"), [(1, outside("SiZe[9]")), (0, vec![])]);
    assert_eq!(gist("Ann [3d] (see[1] below)\n(;B[aa])\nThe end"), [(1, vec![])]);
}

#[test]
fn a_game_may_open_with_a_name_in_lower_case() {
    for name in ["GaMe", "gm"] {
        let games = gist(&format!("(;B[aa])\n({name}[1]SZ[9];B[bb])"));
        assert_eq!(games, [(1, vec![]), (1, vec![WarningKind::MissingSemicolon])]);
    }
}

#[test]
fn an_unclosed_game_ends_where_the_next_begins() {
    let unclosed = (1, vec![WarningKind::UnclosedGame]);
    let repeats_root = "(;SZ[9];B[aa]\n(;GM[1]SZ[9];W[bb])\n(;GM[1]SZ[9];W[cc]))\n";
    assert_eq!(gist(repeats_root), [(2, vec![])]);
    let file = format!("(;SZ[9];B[aa]\n{repeats_root}(;C[x]FF[4];B[aa]\n(;GaMe[1])");
    assert_eq!(gist(&file), [unclosed.clone(), (2, vec![]), unclosed.clone(), (0, vec![])]);
    assert_eq!(gist("\u{feff}(;SZ[9]\n\u{feff}(;SZ[9])").len(), 2);
    assert_eq!(gist("(;B[aa]\n(;W[bb];SZ[19])\n(;W[cc])").len(), 1);
    assert_eq!(gist(&"(;SZ[9];B[aa]\n".repeat(5000)), vec![unclosed; 5000]);
}

#[test]
fn an_unclosed_game_does_not_make_a_large_collection_one_long_game() {
    let game = format!("(;SZ[9]C[{}])\n", "x".repeat(1 << 20));
    let file = format!("(;SZ[9]\n{}", game.repeat(17));
    assert_eq!(sgf::read(file.as_bytes()).flatten().count(), 18);
}

#[test]
fn a_hidden_backslash_does_not_make_a_game_read_those_after_it() {
    let cases = [
        (SHIFT_JIS, "ja_JP", "可能"),
        (BIG5, "zh_TW", "這一手棋非常成功"),
        (GBK, "zh_CN", "这一手棋非常好乗"),
    ];
    for (encoding, locale, comment) in cases {
        let here = Decoding::default().with_region(Region::of_locale(locale));
        for declared in [format!("CA[{}]", encoding.name()), String::new()] {
            let game = format!("(;{declared}SZ[9];B[ee]C[{comment}])");
            let file = encoding.encode(&game).0.repeat(500);
            assert!(file.ends_with(b"\\])"));
            let comments: Vec<_> =
                sgf::read_with(&file, here).map(|it| it.unwrap().get("C")).collect();
            assert_eq!((comments.len(), comments[0].as_deref()), (500, Some(comment)), "{game}");

            let unclosed = encoding.encode(&game.replace(')', "\n")).0.repeat(50);
            assert_eq!(sgf::read_with(&unclosed, here).flatten().count(), 50, "{game}");

            let mut source = Trickle(&file, 16);
            assert_eq!(Reader::new(&mut source).with_decoding(here).take(2).count(), 2);
            assert!(file.len() - source.0.len() < 1000, "{game}");
        }
    }
}

#[test]
fn a_source_that_fails_ends_the_games_with_its_error() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("broken"))
        }
    }
    let read: Vec<_> = Reader::new(b"(;B[aa]".chain(Broken)).collect();
    assert!(matches!(read[..], [Err(_)]));
}
