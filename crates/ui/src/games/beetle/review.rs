//! Nothing is chosen in Beetle, so its review is of the luck.

use beetle_core::BeetleGame;

use crate::session::game_review::GameReview;

impl GameReview for BeetleGame {}
