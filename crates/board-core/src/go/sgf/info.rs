//! What a record says about its game, as servers and editors write it.

use alloc::string::String;

use super::{Error, ErrorKind, Game, Node, fault::excerpt};
use crate::go::{Color, Komi, RuleSet, Size};

/// How rule sets are named in `RU`: what is written here, and then the starts of other names.
pub(super) const RULE_NAMES: [(RuleSet, &[&str]); 5] = [
    (RuleSet::Chinese, &["Chinese", "china", "cn", "中国", "中國"]),
    (RuleSet::Japanese, &["Japanese", "japan", "jp", "korea", "日", "韩", "韓"]),
    (RuleSet::Aga, &["AGA", "american", "bga", "french"]),
    (RuleSet::NewZealand, &["NZ", "new"]),
    (RuleSet::TrompTaylor, &["Tromp-Taylor", "tromp"]),
];

/// These give a Fox record away even after another program has saved it.
const FOX_KOMIS: [f64; 8] = [275.0, 325.0, 350.0, 375.0, 550.0, 650.0, 700.0, 750.0];

impl Game {
    /// The text of the property `name`, from the first node of the main line that has it.
    pub fn get(&self, name: &str) -> Option<String> {
        self.find(name).map(|(_, text)| text)
    }

    /// Whether this is a game of Go. SGF records other games too.
    pub fn is_go(&self) -> bool {
        let kind = self.root().get("GM").and_then(|text| text.trim().parse::<u32>().ok());
        kind.is_none_or(|kind| kind == 1)
    }

    /// A player's name, on one line.
    pub fn player(&self, color: Color) -> Option<String> {
        let name = self.get(["PB", "PW"][color as usize])?;
        Some(name.replace(['\n', '\t'], " ").trim().into())
    }

    /// The board, which is 19×19 unless the record says otherwise.
    pub fn size(&self) -> Result<Size, Error> {
        let given = self.find("SZ").filter(|(_, text)| !text.trim().is_empty());
        let Some((node, text)) = given else { return Ok(Size::default()) };
        text.parse().map_err(|_| Error {
            game_line: self.root().line(),
            line: node.line(),
            kind: ErrorKind::BadSize(excerpt(&text)),
        })
    }

    /// The rule set, if the record names one that is known. Korean rules count as Japanese, and
    /// KataGo's list of options as the set that counts the same way.
    pub fn rule_set(&self) -> Option<RuleSet> {
        let given = self.get("RU")?.trim().to_ascii_lowercase();
        if given.starts_with("ko") && given.contains("score") {
            return katago_rule_set(&given);
        }
        let is_meant = |name: &&str| given.starts_with(&name.to_ascii_lowercase());
        RULE_NAMES.iter().find(|(_, names)| names.iter().any(is_meant)).map(|known| known.0)
    }

    /// The komi in points, if the record gives one that makes sense.
    ///
    /// Chinese records may count it in stones, which are worth two points each (`3.75`), and the
    /// Fox server writes hundredths of either (`375`, `750`). From 4.5 up a number is
    /// too large to be stones, so `6.75` makes no sense.
    pub fn komi(&self) -> Option<Komi> {
        let written: f64 = self.get("KM")?.trim().replace(',', ".").parse().ok()?;
        let is_from = |app| self.root().raw().any(|(name, raw)| name == "AP" && raw.contains(app));
        let is_hundredths = match is_from("foxwq") {
            true => written >= 25.0,
            false => FOX_KOMIS.contains(&written) && !is_from("Parlor"),
        };
        let number = if is_hundredths { written / 100.0 } else { written };
        let is_stones = is_hundredths && (2.0..4.5).contains(&number);
        let doubled = Komi::new(2.0 * number).filter(|_| number.abs() < 4.5);
        Komi::new(number).filter(|_| !is_stones).or(doubled)
    }

    /// The number of handicap stones, if the record gives one. A handicap of 1 is no stone.
    pub fn handicap(&self) -> Option<usize> {
        let stones = self.get("HA")?.trim().parse().ok()?;
        (stones < self.size().ok()?.area()).then_some(if stones < 2 { 0 } else { stones })
    }

    pub(super) fn find(&self, name: &str) -> Option<(Node<'_>, String)> {
        self.mainline().find_map(|node| Some((node, node.get(name)?)))
    }
}

/// KataGo spells its rules out, as in `koSIMPLEscoreTERRITORYtaxSEKIsui0`. `given` is in lower case.
fn katago_rule_set(given: &str) -> Option<RuleSet> {
    let has = |option| given.contains(option);
    Some(match () {
        // No rule set here taxes groups or has a button.
        () if has("taxall") || has("button1") => return None,
        () if has("scoreterritory") => RuleSet::Japanese,
        () if !has("scorearea") => return None,
        () if has("sui1") && has("kosituational") => RuleSet::NewZealand,
        () if has("sui1") => RuleSet::TrompTaylor,
        () if has("whbn-1") => RuleSet::Aga,
        () => RuleSet::Chinese,
    })
}
