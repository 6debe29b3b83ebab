use core::time::Duration;

/// How one player has done in the rounds that have ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Summary {
    points: u32,
    hinted: u32,
    wrong_answers: u32,
    streak: u32,
    longest_streak: u32,
    fastest: Option<Duration>,
    total_time: Duration,
}

impl Summary {
    /// How many rounds they took.
    pub fn points(&self) -> u32 {
        self.points
    }

    /// How many of those they took after a hint had given the answer away. Such a round ends a
    /// streak, and has no time.
    pub fn hinted(&self) -> u32 {
        self.hinted
    }

    /// How many of their answers were wrong, this round's included.
    pub fn wrong_answers(&self) -> u32 {
        self.wrong_answers
    }

    /// How many of the latest rounds they took in a row.
    pub fn streak(&self) -> u32 {
        self.streak
    }

    /// The most rounds that they took in a row.
    pub fn longest_streak(&self) -> u32 {
        self.longest_streak
    }

    /// The time of their fastest right answer.
    pub fn fastest(&self) -> Option<Duration> {
        self.fastest
    }

    /// The mean time of their right answers.
    pub fn mean_time(&self) -> Option<Duration> {
        self.total_time.checked_div(self.points - self.hinted)
    }

    pub(super) fn note_wrong_answer(&mut self) {
        self.wrong_answers = self.wrong_answers.saturating_add(1);
    }

    pub(super) fn note_hinted_round(&mut self) {
        self.points += 1;
        self.hinted += 1;
        self.streak = 0;
    }

    /// Counts a round, with their time if they took it.
    pub(super) fn note_round(&mut self, taken_after: Option<Duration>) {
        let Some(time) = taken_after else {
            self.streak = 0;
            return;
        };
        self.points += 1;
        self.streak += 1;
        self.longest_streak = self.longest_streak.max(self.streak);
        self.fastest = Some(self.fastest.map_or(time, |fastest| fastest.min(time)));
        self.total_time = self.total_time.saturating_add(time);
    }
}
