use board_core::go::{
    Color, MoveError, Position, RuleSet,
    sgf::{self, ErrorKind, Game, Node, Reader, WarningKind},
};
use board_core::text::{Decoding, Region};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{collections::trickle, point, record, replay, seeded, size, text::any_step};

fn names(record: &Game) -> [String; 2] {
    Color::ALL.map(|color| record.player(color).unwrap_or_default())
}

fn fault(file: &str) -> ErrorKind {
    let read = sgf::read(file.as_bytes()).next().unwrap();
    read.and_then(|record| record.replay().into_position()).unwrap_err().kind().clone()
}

/// The whole tree but for `CA`, which writing always sets.
fn outline(node: Node<'_>) -> String {
    let properties: Vec<_> = node.properties().filter(|(name, _)| *name != "CA").collect();
    format!("{properties:?}({})", node.children().map(outline).collect::<String>())
}

#[test]
fn text_is_decoded_before_it_is_tokenised() {
    assert_eq!(names(&record(b"(;CA[Shift_JIS]PB[\x94\x5c]PW[\x95\x5d])")), ["能", "評"]);
    assert_eq!(names(&record(b"(;PB[\xb3\x5c]CA[Big5]PW[\xa5\x5d];B[aa])")), ["許", "包"]);
}

#[test]
fn undeclared_encodings_are_detected_game_by_game() {
    let games = [
        (encoding_rs::GBK, "黑棋", "这是一盘围棋比赛，黑棋先行，白棋贴目。"),
        (encoding_rs::BIG5, "黑棋", "這是一盤圍棋比賽，黑棋先行，白棋貼目。"),
        (encoding_rs::SHIFT_JIS, "黒番", "これは囲碁の対局です。黒が先に打ちます。"),
        (encoding_rs::EUC_KR, "흑번", "이것은 바둑 대국입니다. 흑이 먼저 둡니다."),
        (encoding_rs::UTF_8, "黑棋", "é"),
    ];
    let encode = |&(encoding, name, comment): &(&'static encoding_rs::Encoding, _, _)| {
        encoding.encode(&format!("(;PB[{name}]C[{comment}])\n")).0.into_owned()
    };
    let file: Vec<u8> = games.iter().flat_map(encode).collect();
    let read: Vec<_> = sgf::read(&file).map(|game| game.unwrap().get("C").unwrap()).collect();
    assert_eq!(read, games.map(|game| game.2));
}

#[test]
fn a_file_saved_again_by_an_editor_reads_the_same() {
    let text = "(;CA[GB2312]\r\nPB[黑]PW[白棋手]\r\n;B[aa])";
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    let files: [Vec<u8>; 4] = [
        text.into(),
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ];
    for file in files {
        assert_eq!(names(&trickle(&file, 1).next().unwrap().unwrap()), ["黑", "白棋手"]);
    }
}

#[test]
fn an_encoding_can_be_forced_and_bad_bytes_are_reported() {
    let file = b"(;CA[UTF-8]PB[\xba\xda])";
    assert_eq!(record(file).warnings()[0].kind(), &WarningKind::BadBytes("UTF-8"));
    let marked = record(b"\xef\xbb\xbf(;PW[a]\nPB[\xba\xda])");
    assert!(
        marked
            .warnings()
            .iter()
            .map(|it| (it.line(), it.kind()))
            .eq([(2, &WarningKind::BadBytes("UTF-8"))])
    );
    let forced = Reader::new(&file[..])
        .with_encoding("gbk".parse().unwrap())
        .next()
        .unwrap()
        .unwrap()
        .unwrap();
    assert_eq!(names(&forced)[0], "黑");
}

#[test]
fn a_guess_is_owned_up_to_and_the_region_tips_it() {
    let file = encoding_rs::GBK.encode("(;PB[柯洁]PW[古力];B[pd])").0;
    let in_china = Decoding::default().with_region(Region::of_locale("zh_CN.UTF-8"));
    let mut reader = Reader::new(&file[..]).with_decoding(in_china);
    assert_eq!(names(&reader.next().unwrap().unwrap().unwrap()), ["柯洁", "古力"]);
    assert_eq!(reader.guessed(), "gbk".parse().ok());

    let gbk: sgf::Encoding = "gbk".parse().unwrap();
    assert_eq!(names(&sgf::read_with(&file, gbk).next().unwrap().unwrap()), ["柯洁", "古力"]);
    let mut declared = Reader::new(&b"(;CA[gbk]PB[\xba\xda])(;PB[\xc3\xa9])"[..]);
    assert_eq!((declared.by_ref().count(), declared.guessed()), (2, None));
}

#[test]
fn the_formats_of_other_servers_are_named() {
    let gib = "\\HS\r\n\\[GAMEBLACKNAME=ann (3D)\\]\r\n\\HE\r\n\\GS\r\nSTO 0 2 1 15 3\r\n\\GE\r\n";
    assert_eq!(fault(gib), ErrorKind::OtherFormat("Tygem GIB"));
    let ngf =
        "Rated game\n19\nann 3D\nbob 3D\nwww\n0\n0\n6\n20260101\n5\nWhite wins\n1\nPMABBREER\n";
    assert_eq!(fault(ngf), ErrorKind::OtherFormat("WBaduk NGF"));
    assert_eq!(fault("\u{feff}[Header]\nVer=UGF3\n"), ErrorKind::OtherFormat("Pandanet UGF"));
    assert_eq!(sgf::read(b"Notes\n19\nnothing here").count(), 0);
}

#[test]
fn katago_spells_its_rules_out() {
    for (written, meant) in [
        ("koSIMPLEscoreTERRITORYtaxSEKIsui0", Some(RuleSet::Japanese)),
        ("koSIMPLEscoreAREAtaxNONEsui0whbN", Some(RuleSet::Chinese)),
        ("koSITUATIONALscoreAREAtaxNONEsui0whbN-1", Some(RuleSet::Aga)),
        ("koSITUATIONALscoreAREAtaxNONEsui1", Some(RuleSet::NewZealand)),
        ("koPOSITIONALscoreAREAtaxNONEsui1", Some(RuleSet::TrompTaylor)),
        ("koSIMPLEscoreAREAtaxALLsui0", None),
        ("Korean", Some(RuleSet::Japanese)),
    ] {
        assert_eq!(record(format!("(;RU[{written}])")).rule_set(), meant, "{written}");
    }
}

fn warnings(file: &str) -> Vec<String> {
    record(file).replay().warnings().iter().map(ToString::to_string).collect()
}

#[test]
fn a_variation_that_cannot_be_played_is_a_warning() {
    let occupied = "line 2: in a variation, move 2, E5: the point is occupied";
    assert_eq!(warnings("(;SZ[9];B[ee](;W[cc])\n(;W[ee];B[ee]))"), [occupied]);
    // The first line captures A9, which is back for the second.
    assert_eq!(warnings("(;SZ[9]AW[aa]AB[ba](;B[ab];B[aa])(;B[ab])(;B[cc](;)(;B[aa])))").len(), 1);
}

#[test]
fn missing_handicap_stones_are_a_warning() {
    assert_eq!(warnings("(;SZ[9]HA[2];W[ee])"), ["line 1: the 2 handicap stones are missing"]);
    assert!(warnings("(;SZ[9]HA[2];B[cc];W[];B[gg];W[ee])").is_empty());
}

#[test]
fn a_missing_semicolon_is_a_warning() {
    let game = record("(SZ[9]PB[a];B[ee])");
    assert_eq!(game.warnings()[0].kind(), &WarningKind::MissingSemicolon);
    assert_eq!(game.replay().position().moves().count(), 1);
}

#[test]
fn komi_is_read_in_points_stones_or_hundredths() {
    let komi = |properties: String| {
        record(format!("(;{properties};B[dd])")).komi().map(|it| it.score().points())
    };
    for (written, meant) in [
        (375, 7.5),
        (275, 5.5),
        (550, 5.5),
        (325, 6.5),
        (650, 6.5),
        (350, 7.0),
        (700, 7.0),
        (50, 0.5),
        (0, 0.0),
    ] {
        assert_eq!(komi(format!("KM[{written}]RU[Chinese]AP[GNU Go:3.8]AP[foxwq]")), Some(meant));
    }
    for (written, meant) in [
        ("6.50", Some(6.5)),
        ("3.75", Some(7.5)),
        ("4.25", Some(8.5)),
        ("6.75", None),
        ("-6.75", None),
        ("-4,5", Some(-4.5)),
        ("50", Some(50.0)),
        ("NaN", None),
    ] {
        assert_eq!(komi(format!("KM[{written}]")), meant);
    }
}

#[test]
fn values_that_make_no_sense_are_unknown_and_not_defaults() {
    let game = record("(;SZ[9]KM[]HA[two];B[ee])");
    assert_eq!((game.komi(), game.handicap()), (None, None));
    let replay = game.replay();
    assert_eq!(replay.position().moves().count(), 1);
    assert_eq!(replay.warnings()[1].kind(), &WarningKind::BadValue("HA[two]".into()));

    let replay = record("(;KM[6.75]RU[Japanese])").replay();
    assert_eq!(replay.warnings()[0].kind(), &WarningKind::BadValue("KM[6.75]".into()));
}

#[test]
fn stones_are_set_up_anywhere_and_in_rectangles() {
    let game = replay("(;SZ[9]HA[2];AB[cg][gc];W[ee])");
    assert_eq!(Color::ALL.map(|color| game.board().stones(color).count()), [2, 1]);

    let game = replay("(;AddBlack[aa:cb]SiZe[4:3];White[dc];AE[ba:bb]AW[aa]PL[W])");
    assert_eq!(game.board().rows(), ["O.X.", "X.X.", "...O"]);
    assert_eq!(game.turn(), Color::White);
}

#[test]
fn tt_is_a_pass_only_where_it_is_no_point() {
    let played = |size| {
        replay(format!("(;SZ[{size}];B[tt];W[])"))
            .moves()
            .map(|it| it.1.to_string())
            .collect::<Vec<_>>()
    };
    assert_eq!(played(19), ["pass", "pass"]);
    assert_eq!(played(21), ["U2", "pass"]);
}

#[test]
fn a_move_onto_a_stone_is_an_error_and_the_next_game_is_read() {
    let file = b"See (the notes).\n(;SZ[9];B[ee]\n;W[ee])\n(;GM[3])(;B[aa])";
    let games: Vec<_> = sgf::read(file).map(Result::unwrap).collect();
    assert_eq!(games.iter().map(Game::is_go).collect::<Vec<_>>(), [true, false, true]);
    let replay = games[0].replay();
    assert_eq!(replay.error().unwrap().to_string(), "line 3: move 2, E5: the point is occupied");
    assert_eq!(replay.position().moves().count(), 1);
}

#[test]
fn a_ko_or_suicide_is_played_with_a_warning() {
    let replay = record("(;SZ[5]AB[ae][bd][ce]AW[ad];W[be];B[ae];AB[da][eb];W[ea])").replay();
    let kinds: Vec<_> = replay.warnings().iter().map(|warning| warning.kind().clone()).collect();
    let broke = |number, at, fault| WarningKind::AgainstRules { number, point: point(at), fault };
    assert_eq!(kinds, [broke(2, "A1", MoveError::Ko), broke(3, "E5", MoveError::Suicide)]);
    assert_eq!(replay.position().board().rows(), ["...X.", "....X", ".....", "OX...", "X.X.."]);
}

#[test]
fn a_replay_can_stop_before_a_move() {
    let replay = record("(;SZ[9];B[aa];W[bb];B[cc])").replay_to(1);
    assert_eq!(replay.position().board().rows()[..2], ["X........", "........."]);
    assert_eq!(replay.position().turn(), Color::White);
}

#[test]
fn writing_keeps_variations_comments_and_unknown_properties() {
    let game = record(
        "(;XY[1][2]C[a\\]b\\\\ \\\nc]CA[gbk];B[aa](;W[bb](;B[cc]))(;W[dd]LB[aa:x\\:y](;B[ee])(;B[ff])))",
    );
    assert_eq!(game.root().get("C").unwrap(), "a]b\\ c");
    let written = "(;CA[UTF-8]XY[1][2]C[a\\]b\\\\ \\\nc]\n;B[aa]\n(;W[bb];B[cc])\n(;W[dd]LB[aa:x\\:y]\n(;B[ee])\n(;B[ff])))\n";
    assert_eq!(game.to_string(), written);
}

#[test]
fn limits_are_named_and_lawful_depth_is_read() {
    let nested = |depth| format!("(;SZ[9]{}{}", "(;B[]".repeat(depth), ")".repeat(depth + 1));
    assert_eq!(replay(record(nested(10_000)).to_string()).moves().count(), 10_000);
    assert_eq!(fault(&nested(10_001)), ErrorKind::TooDeep);
    assert_eq!(fault("(;SZ[99999];B[aa])"), ErrorKind::BadSize("99999".into()));
    assert_eq!(fault("(;SZ[9];B[jj])"), ErrorKind::BadPoint("B[jj]".into()));
    assert_eq!(fault("(;C[cut short"), ErrorKind::UnclosedValue);
    assert_eq!(fault(&format!("(;AE{})", "[aa:ss]".repeat(300))), ErrorKind::TooMuchSetup);

    let file = format!("(;C[{}])(;PB[next])", "x".repeat(sgf::MAX_GAME_BYTES));
    let mut games = sgf::read(file.as_bytes());
    assert_eq!(games.next().unwrap().unwrap_err().kind(), &ErrorKind::TooLong);
    assert_eq!(names(&games.next().unwrap().unwrap())[0], "next");
}

const PIECES: &[&str] = &[
    "(",
    "(;",
    ")",
    ")",
    ";",
    ";",
    "[",
    "]",
    "\\",
    "\n",
    " ",
    "é",
    "B[aa]",
    "W[bb]",
    "B[]",
    "AB[aa:cc]",
    "AE[bb]",
    "C[x\\]]",
    "SZ[3]",
    "Comment",
    "PL[W]",
    "7",
    "\n(;SZ[3]",
];

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_that_is_read_is_written_back_as_the_same_tree(pieces in vec(select(PIECES), 0..40), chunk in 1..9_usize) {
        let file = format!("(;{}", pieces.concat());
        for game in trickle(file.as_bytes(), chunk).flatten() {
            let again = record(game.to_string());
            prop_assert_eq!(outline(again.root()), outline(game.root()));
            prop_assert_eq!(again.warnings(), []);
            prop_assert_eq!(again.replay().position().board().rows(), game.replay().position().board().rows());
        }
    }

    #[test]
    fn any_position_survives_export(steps in vec(any_step(), 0..30), set in select(RuleSet::ALL), name in "[a\\]\\\\:(黑]{1,6}") {
        let mut position = Position::new(size("4x3"), set);
        steps.into_iter().for_each(|step| _ = position.force(step));
        let game = record(Game::from(&position).with_player(Color::White, &name).to_string());
        prop_assert_eq!(game.player(Color::White), Some(name));

        let gist = |it: &Position| (it.board().rows(), it.turn(), it.rules(), it.moves().collect::<Vec<_>>());
        prop_assert_eq!(gist(&game.replay().into_position().unwrap()), gist(&position));
    }
}
