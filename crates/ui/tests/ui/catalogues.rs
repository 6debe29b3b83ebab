//! Every message exists in every language, and every one that the code names exists.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::{ast::Entry, parser, serializer};

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn name_at(text: &str) -> String {
    text.chars().take_while(|&c| c.is_ascii_alphanumeric() || "-_".contains(c)).collect()
}

/// Each message of a language, with the variables that it uses.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for path in files(&Path::new("locales").join(language)) {
        let source = fs::read_to_string(&path).unwrap();
        let resource = parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
        for entry in resource.body {
            let Entry::Message(mut message) = entry else { continue };
            message.comment = None;
            let id = message.id.name.to_owned();
            let alone = fluent_syntax::ast::Resource { body: vec![Entry::Message(message)] };
            let variables = serializer::serialize(&alone).split('$').skip(1).map(name_at).collect();
            assert!(
                messages.insert(id.clone(), variables).is_none(),
                "{id} is twice in {language}"
            );
        }
    }
    messages
}

#[test]
fn the_languages_have_the_same_messages_and_variables() {
    let english = messages("en");
    for language in ["zh-Hans", "zh-Hant"] {
        let other = messages(language);
        // The English of `--help` is in the code. The test of `--help` covers its translations.
        for id in english.keys().chain(other.keys()).filter(|id| !id.contains("--")) {
            // A library's detail about a damaged file is in English, so the Chinese leaves it out.
            let is_detail =
                |name: &&String| *name == "why" && other.get(id).is_some_and(|it| it.is_empty());
            let wanted = english
                .get(id)
                .map(|it| it.iter().filter(|name| !is_detail(name)).cloned().collect());
            assert_eq!(other.get(id), wanted.as_ref(), "{id} in {language} and in English");
        }
    }
}

/// The string literals in some Rust that are made of lower-case words, braces and hyphens.
fn literals(source: &str) -> impl Iterator<Item = &str> {
    let is_part = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_{}".contains(c);
    let lines = source.lines().filter(|line| !line.contains("//") && !line.contains("catalogue!"));
    let quoted = lines.flat_map(|line| line.split('"').skip(1).step_by(2));
    quoted.filter(move |text| text.chars().all(is_part))
}

#[test]
fn every_message_that_the_code_names_exists() {
    let (english, mut named) = (messages("en"), 0);
    let starts: BTreeSet<_> = english.keys().filter_map(|id| Some(id.split_once('-')?.0)).collect();
    for path in ["src", "../cli/src"].into_iter().flat_map(|folder| files(Path::new(folder))) {
        let source = fs::read_to_string(&path).unwrap();
        let calls = source.split("say!(").skip(1);
        let said = calls.filter_map(|call| call.split_once(',')?.1.trim_start().strip_prefix('"'));
        for id in said.map(name_at) {
            assert!(english.contains_key(&id), "{} says {id}", path.display());
            named += 1;
        }
        // A name may be chosen or formatted before it is said. It then begins as other names do.
        let is_name = |text: &&str| {
            text.split_once('-').is_some_and(|it| starts.contains(it.0) && !it.1.is_empty())
        };
        for name in literals(&source).filter(is_name).filter(|_| path.starts_with("src")) {
            let (start, end) = (name.split('{').next().unwrap(), name.rsplit('}').next().unwrap());
            let fits = |id: &String| id.starts_with(start) && id.ends_with(end);
            let exists =
                if name == start { english.contains_key(name) } else { english.keys().any(fits) };
            assert!(exists, "{} has {name}", path.display());
        }
    }
    assert!(named > 100, "only {named} messages were found in the code");
}

#[test]
fn every_word_of_a_core_that_names_a_message_has_one() {
    let english = messages("en");
    for (file, function, prefixes) in [
        ("board-core/src/chess/ending.rs", "reason", "chess-ending-"),
        ("board-core/src/chess/legality.rs", "reason", "chess-illegal-"),
        ("board-core/src/chess/piece.rs", "name", "chess- chess-way-"),
        ("board-core/src/go/rules.rs", "name", "go-rules-"),
        ("common/src/judge.rs", "name", "review-"),
        ("pacman-core/src/direction.rs", "name", "pacman-"),
        ("pacman-core/src/preset.rs", "name", "pacman-preset-"),
        ("point24-core/src/difficulty.rs", "name", "point24-grade-"),
        ("point24-core/src/judge.rs", "name", "point24-verdict-"),
        (
            "point24-core/src/rules.rs",
            "name",
            "point24-goal- point24-sheet-title- point24-sheet-task-",
        ),
    ] {
        let source = fs::read_to_string(Path::new("..").join(file)).unwrap();
        let (_, rest) = source.split_once(&format!("fn {function}(")).unwrap();
        let words: Vec<_> = literals(rest.split_once("\n    }").unwrap().0).collect();
        assert!(words.len() > 1, "{file} has no words in {function}");
        for prefix in prefixes.split(' ') {
            let missing =
                words.iter().find(|word| !english.contains_key(&format!("{prefix}{word}")));
            assert_eq!(missing, None, "no message begins with {prefix}");
        }
    }
}

#[test]
fn the_chinese_has_one_word_for_each_thing() {
    // A level is 难度, a player 玩家, a move 着法, and so on. These are the words that are not used.
    let unused = [
        ("zh-Hans", "水平 程度 级别 棋手 对局者 棋步 悔棋 虚手 死棋 指令"),
        (
            "zh-Hant",
            "水平 水準 程度 級別 棋手 對局者 棋步 悔棋 撤銷 停一手 死棋 命令 退出 復盤 複盤",
        ),
    ];
    for (language, words) in unused {
        for path in files(&Path::new("locales").join(language)) {
            let source = fs::read_to_string(&path).unwrap();
            for word in words.split(' ') {
                assert!(!source.contains(word), "{} has {word}", path.display());
            }
        }
    }
}
