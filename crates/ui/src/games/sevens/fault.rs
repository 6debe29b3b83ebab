//! Why a play or a cover was bad, in words.

use sevens_core::Fault;

use super::cards;
use crate::{say, text::Prefs};

pub(super) fn reason(prefs: &Prefs, fault: &Fault) -> Option<String> {
    let (name, list) =
        (|card| cards::name(prefs, card), |cards| prefs.list(cards::names(prefs, cards)));
    Some(match *fault {
        Fault::BlocksOwn { card, cards, .. } => {
            say!(prefs, "sevens-fault-blocks-own", card = name(card), cards = list(cards))
        }
        Fault::KeepsLostCard { card, lost, .. } => {
            say!(prefs, "sevens-fault-keeps-lost", card = name(card), lost = name(lost))
        }
        Fault::CostsMore { card, cheaper, .. } => {
            say!(prefs, "sevens-fault-costs-more", card = name(card), cheaper = name(cheaper))
        }
        Fault::SparesRivals { better, cards, .. } => {
            say!(prefs, "sevens-fault-spares-rivals", better = name(better), cards = list(cards))
        }
        Fault::OpensForRivals { card, cards, .. } => {
            say!(prefs, "sevens-fault-opens", card = name(card), cards = list(cards))
        }
        Fault::LeavesOwnWaiting { better, cards, .. } => {
            say!(prefs, "sevens-fault-waiting", better = name(better), cards = list(cards))
        }
        _ => return None,
    })
}
