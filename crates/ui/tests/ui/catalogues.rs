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

#[test]
fn every_message_that_the_code_names_exists() {
    let (english, mut named) = (messages("en"), 0);
    for path in ["src", "../cli/src"].into_iter().flat_map(|folder| files(Path::new(folder))) {
        let source = fs::read_to_string(&path).unwrap();
        let calls = source.split("say!(").skip(1);
        let ids = calls.filter_map(|call| call.split_once(',')?.1.trim_start().strip_prefix('"'));
        for id in ids.map(name_at) {
            assert!(english.contains_key(&id), "{} says {id}", path.display());
            named += 1;
        }
    }
    assert!(named > 100, "only {named} messages were found in the code");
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
