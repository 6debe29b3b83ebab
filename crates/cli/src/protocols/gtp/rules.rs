//! Rules as KataGo's commands name them.

use board_core::go::{KoRule, RuleSet, Rules, gtp::Answer};
use serde_json::{Value, json};

const UNKNOWN: &str = "unknown or unsupported rules";

/// Reads the name of a rule set, or a JSON object of the rules to change. The komi stays.
pub(super) fn read(text: &str, old: Rules) -> Answer<Rules> {
    let rules = match text.to_ascii_lowercase().replace('_', "-").as_str() {
        "chinese" => Rules::new(RuleSet::Chinese).with_ko(KoRule::Simple),
        "chinese-kgs" | "chinese-ogs" => Rules::new(RuleSet::Chinese),
        "korean" => Rules::new(RuleSet::Japanese),
        "bga" => Rules::new(RuleSet::Aga),
        name if !name.starts_with('{') => Rules::new(name.parse().map_err(|_| UNKNOWN)?),
        object => from_json(object, old).ok_or(UNKNOWN)?,
    };
    Ok(rules.with_komi(old.komi()))
}

/// The rule set that scores as the object says, with its ko rule. `object` is in lower case.
fn from_json(object: &str, old: Rules) -> Option<Rules> {
    let [given, old] =
        [object, &write(old).to_ascii_lowercase()].map(serde_json::from_str::<Value>);
    let (given, old) = (given.ok()?, old.ok()?);
    let field = |key| given.get(key).unwrap_or(&old[key]);
    let ko = field("ko").as_str()?.parse().ok()?;
    let set = match (field("scoring").as_str()?, field("whitehandicapbonus").as_str()?) {
        _ if field("hasbutton") == true || field("tax") == "all" => return None,
        ("territory", _) => RuleSet::Japanese,
        ("area", "n") => RuleSet::Chinese,
        ("area", "n-1") => RuleSet::Aga,
        ("area", "0") if ko == KoRule::Positional && field("suicide") == true => {
            RuleSet::TrompTaylor
        }
        ("area", "0") => RuleSet::NewZealand,
        _ => return None,
    };
    Some(Rules::new(set).with_ko(ko))
}

pub(super) fn write(rules: Rules) -> String {
    let set = rules.set();
    let [scoring, tax] =
        if set.counts_prisoners() { ["TERRITORY", "SEKI"] } else { ["AREA", "NONE"] };
    let bonus = ["0", "N-1", "N"][set.compensation(2)];
    let (ko, suicide) = (rules.ko().name().to_ascii_uppercase(), set.allows_suicide());
    let object = json!({
        "hasButton": false, "ko": ko, "scoring": scoring, "suicide": suicide, "tax": tax,
        "whiteHandicapBonus": bonus,
    });
    object.to_string()
}
