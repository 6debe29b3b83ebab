//! How far the heads are from the labels, and the slopes of that loss.

use std::ops::AddAssign;

use board_core::go::training::{CORRECTION_UNIT, POINT_HEADS};

use crate::{kernels::Cell, samples::Sample};

/// What each part counts for in the loss, beside the policy's cross-entropy.
const OWNER_WEIGHT: f32 = 40.0;
const LEAD_WEIGHT: f32 = 0.04;
/// The change of the lead from one position to the next, which is what a review reports.
const CHANGE_WEIGHT: f32 = 0.06;
const SHIFT_WEIGHT: f32 = 0.04;
const CHANCE_WEIGHT: f32 = 0.15;
const ERROR_WEIGHT: f32 = 0.05;

/// What the heads say, or the slopes of the loss by that.
pub struct Outputs {
    pub points: [Vec<f32>; POINT_HEADS],
    pub board: Cell,
}

/// Sums over some positions.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub positions: f32,
    pub pairs: f32,
    /// The positions in which the network's favourite move is the label's.
    pub agreed: f32,
    pub policy_loss: f32,
    pub owner_error: f32,
    pub lead_error: f32,
    pub change_error: f32,
}

impl AddAssign for Marks {
    fn add_assign(&mut self, more: Self) {
        self.positions += more.positions;
        self.pairs += more.pairs;
        self.agreed += more.agreed;
        self.policy_loss += more.policy_loss;
        self.owner_error += more.owner_error;
        self.lead_error += more.lead_error;
        self.change_error += more.change_error;
    }
}

/// The error of the lead that the positions of one batch share, for each point of the board.
///
/// The lead is a sum over all the points, so each step of learning shifts it by several points in
/// every position alike. Taking that shift out leaves the errors from which the network can learn.
#[derive(Default)]
pub struct Shift {
    products: f32,
    squares: f32,
}

impl Shift {
    /// The shift that the positions so far show on a board of this `area`, before `error` is noted.
    fn update(&mut self, area: f32, error: f32) -> f32 {
        let shift = area * self.products / (self.squares + 200_000.0);
        self.products += area * (shift + (error - shift).clamp(-15.0, 15.0));
        self.squares += area * area;
        shift
    }
}

/// Marks a position or a pair, and turns its `outputs` into the slopes of the loss by them.
pub fn mark(samples: &[Sample<'_>], outputs: &mut [Outputs], shift: Option<&mut Shift>) -> Marks {
    let mut marks = Marks::default();
    let mut errors = Vec::new();
    for (sample, outputs) in samples.iter().zip(&mut *outputs) {
        let [_, owners, corrections] = &mut outputs.points;
        owners.iter_mut().for_each(|owner| *owner = 2.0 * logistic(*owner) - 1.0);
        let area = owners.iter().sum::<f32>() + CORRECTION_UNIT * corrections.iter().sum::<f32>();
        errors.push(area + outputs.board.0[1] + sample.komi - sample.label.lead);
    }
    let (area, mean) =
        (samples[0].points.len() as f32, errors.iter().sum::<f32>() / errors.len() as f32);
    let shift = shift.map_or(0.0, |shift| shift.update(area, mean));
    errors.iter_mut().for_each(|error| *error -= shift);
    // The two positions of a pair have different movers, so their errors add.
    let change = if let [one, next] = errors[..] { one + next } else { 0.0 };
    marks.pairs += (errors.len() - 1) as f32;
    marks.change_error += change.abs();

    for ((sample, outputs), error) in samples.iter().zip(outputs).zip(errors) {
        marks.positions += 1.0;
        marks.lead_error += error.abs();
        mark_policy(sample, outputs, &mut marks);
        // Huber's loss. A label is less exact in an open game, and in one that is long decided.
        let huber = |error: f32| (error / (1.0 + sample.label.deviation / 6.0)).clamp(-1.0, 1.0);
        let by_lead = (LEAD_WEIGHT * huber(error)
            + CHANGE_WEIGHT * huber(change)
            + SHIFT_WEIGHT * huber(shift))
            / (1.0 + sample.label.lead.abs() / 50.0);
        mark_owners(sample, outputs, by_lead, &mut marks);

        let [_, correction, spread, likely_error, ..] = &mut outputs.board.0;
        let odds = ((sample.label.lead + error) * (-*spread).exp()).clamp(-6.0, 6.0);
        *correction = by_lead;
        *spread = CHANCE_WEIGHT * odds * (sample.label.chance - logistic(odds));
        *likely_error = ERROR_WEIGHT * (1.0 - error.abs() * (-*likely_error).exp()).max(-8.0);
        outputs.board.0[4..].fill(0.0);
    }
    marks
}

fn mark_policy(sample: &Sample<'_>, outputs: &mut Outputs, marks: &mut Marks) {
    let logits = &mut outputs.points[0];
    for (logit, _) in logits.iter_mut().zip(&sample.points).filter(|(_, point)| !point.is_empty) {
        *logit = f32::MIN;
    }
    logits.push(outputs.board.0[0]);
    let best = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|logit| *logit = (*logit - best).max(-30.0));
    let total: f32 = logits.iter().map(|logit| logit.exp()).sum();
    let (favourite, log_total) = (sample.label.policy.iter().max(), total.ln());
    let mut has_agreed = false;
    for (logit, label) in logits.iter_mut().zip(&sample.label.policy) {
        let wanted = f32::from(*label) / f32::from(u16::MAX);
        has_agreed |= *logit == 0.0 && Some(label) == favourite;
        marks.policy_loss += wanted * (log_total - *logit);
        *logit = logit.exp() / total - wanted;
    }
    marks.agreed += f32::from(has_agreed);
    outputs.board.0[0] = logits.pop().expect("the pass was pushed");
}

fn mark_owners(sample: &Sample<'_>, outputs: &mut Outputs, by_lead: f32, marks: &mut Marks) {
    let ([_, owners, corrections], share) = (&mut outputs.points, 1.0 / sample.points.len() as f32);
    for (owner, &label) in owners.iter_mut().zip(&sample.label.owners) {
        let error = *owner - f32::from(label) / 127.0;
        marks.owner_error += share * error.abs();
        *owner = 0.5 * (OWNER_WEIGHT * share * error + by_lead * (1.0 - *owner * *owner));
    }
    corrections.fill(CORRECTION_UNIT * by_lead);
}

fn logistic(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}
