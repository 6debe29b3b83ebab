//! One position through the network, and the slopes of its loss back again.

use std::{array, ops::AddAssign};

use board_core::go::training::{CEILING, HEADS, Layout, ONE};

use crate::{
    games::Sample,
    kernels::{Cell, convolve, correlate, vectorised},
    model::Model,
};

const TOP: f32 = CEILING as f32 / ONE as f32;
/// What the move and the reply count for in the loss, and the mean over all points' owners.
const MOVE_WEIGHTS: [f32; 2] = [1.0, 0.2];
const OWNER_WEIGHT: f32 = 3.0;

/// Sums over some positions.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub positions: f64,
    pub guessed: f64,
    pub move_loss: f64,
    pub owner_loss: f64,
}

impl AddAssign for Marks {
    fn add_assign(&mut self, more: Self) {
        self.positions += more.positions;
        self.guessed += more.guessed;
        self.move_loss += more.move_loss;
        self.owner_loss += more.owner_loss;
    }
}

/// The input and every layer's output for one position.
pub struct Lesson<'a> {
    model: &'a Model,
    sample: &'a Sample,
    activations: Vec<Vec<Cell>>,
}

impl<'a> Lesson<'a> {
    pub fn new(model: &'a Model, sample: &'a Sample) -> Self {
        vectorised(
            #[inline(always)]
            || {
                let layout = sample.layout;
                let mut activations = vec![blank(layout)];
                for point in &sample.points {
                    activations[0][point.cell].0 =
                        array::from_fn(|at| (point.planes >> at & 1) as f32);
                }
                for (index, layer) in model.layers.iter().enumerate() {
                    let mut output = if ends_block(index) {
                        activations[index - 1].clone()
                    } else {
                        blank(layout)
                    };
                    convolve(layout, &layer.kernel, &activations[index], &mut output);
                    for cell in &mut output[layout.span()] {
                        for (value, bias) in cell.0.iter_mut().zip(layer.bias.0) {
                            *value = (*value + bias).clamp(0.0, TOP);
                        }
                    }
                    layout.gaps().for_each(|gap| output[gap] = Cell::default());
                    activations.push(output);
                }
                Self { model, sample, activations }
            },
        )
    }

    /// How well the network did, and the slope of the loss by each head's number for each point.
    pub fn mark(&self) -> (Marks, [Vec<f32>; HEADS]) {
        let points = &self.sample.points;
        let mut marks = Marks { positions: 1.0, ..Marks::default() };
        let mut heads = array::from_fn(|head| self.head(head));
        for (head, played) in self.sample.moves.into_iter().enumerate() {
            let logits = &mut heads[head];
            let Some(played) = played else {
                logits.fill(0.0);
                continue;
            };
            let open = logits.iter().zip(points).filter(|(_, point)| point.is_empty);
            let best = open.map(|(&logit, _)| logit).fold(f32::MIN, f32::max);
            for (logit, point) in logits.iter_mut().zip(points) {
                *logit = if point.is_empty { (*logit - best).max(-30.0).exp() } else { 0.0 };
            }
            let total: f32 = logits.iter().sum();
            if head == 0 {
                marks.guessed = f64::from(logits[played] == 1.0);
                marks.move_loss = f64::from(total / logits[played]).ln();
            }
            logits[played] -= total;
            logits.iter_mut().for_each(|odds| *odds *= MOVE_WEIGHTS[head] / total);
        }
        for (logit, point) in heads[2].iter_mut().zip(points) {
            let error = 1.0 / (1.0 + (-*logit).exp()) - point.share;
            marks.owner_loss += f64::from(error * error) / points.len() as f64;
            *logit = OWNER_WEIGHT * error / points.len() as f32;
        }
        (marks, heads)
    }

    /// Adds the slope of the loss by every weight to `slopes`. `reversed` has each layer's
    /// [reversed](crate::model::Layer::reversed) kernel.
    pub fn learn(&self, reversed: &[Vec<Cell>], slopes: &mut Model) -> Marks {
        let (layout, (marks, heads)) = (self.sample.layout, self.mark());
        vectorised(
            #[inline(always)]
            || {
                let (mut above, mut skipped) = (blank(layout), None);
                for (head, by_point) in heads.iter().enumerate() {
                    for (point, &slope) in self.sample.points.iter().zip(by_point) {
                        above[point.cell].add_scaled(slope, &self.model.heads[head]);
                        slopes.heads[head].add_scaled(slope, &self.trunk()[point.cell]);
                        slopes.head_biases.0[head] += slope;
                    }
                }
                for (index, layer) in slopes.layers.iter_mut().enumerate().rev() {
                    for (slope, output) in above.iter_mut().zip(&self.activations[index + 1]) {
                        for (slope, output) in slope.0.iter_mut().zip(output.0) {
                            *slope = if (output > 0.0) & (output < TOP) { *slope } else { 0.0 };
                        }
                        layer.bias.add_scaled(1.0, slope);
                    }
                    correlate(layout, &self.activations[index], &above, &mut layer.kernel);
                    if index > 0 {
                        let mut below = skipped.take().unwrap_or_else(|| blank(layout));
                        convolve(layout, &reversed[index], &above, &mut below);
                        skipped = Some(std::mem::replace(&mut above, below))
                            .filter(|_| ends_block(index));
                    }
                }
            },
        );
        marks
    }

    fn trunk(&self) -> &[Cell] {
        &self.activations[self.model.layers.len()]
    }

    fn head(&self, head: usize) -> Vec<f32> {
        let mut logits = vec![self.model.head_biases.0[head]; self.sample.points.len()];
        vectorised(
            #[inline(always)]
            || {
                for (logit, point) in logits.iter_mut().zip(&self.sample.points) {
                    *logit += self.trunk()[point.cell].dot(&self.model.heads[head]);
                }
            },
        );
        logits
    }
}

/// Such a layer adds the block's input to its output.
fn ends_block(layer: usize) -> bool {
    layer > 0 && layer.is_multiple_of(2)
}

fn blank(layout: Layout) -> Vec<Cell> {
    vec![Cell::default(); layout.cells()]
}
