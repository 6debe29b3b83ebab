//! The review of a race: the hands that were missed, and their answers.

use point24_core::Point24Game;

use crate::session::game_review::GameReview;

impl GameReview for Point24Game {}
