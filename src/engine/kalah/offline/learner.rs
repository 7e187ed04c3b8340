//! A network while it learns, by gradient descent.

use crate::engine::kalah::search::network::{NEURONS, WEIGHT_SCALE};
use crate::engine::rng::SplitMix64;

/// A greater error teaches no more, so that wild positions do not drown the rest.
const GREATEST_ERROR: f32 = 2.0;

pub struct Learner(Vec<[f32; NEURONS]>);

impl Learner {
    pub fn new(rows: usize, rng: &mut SplitMix64) -> Learner {
        let mut small = |_| rng.up_to(200) as f32 / 1000.0 - 0.1;
        Learner((0..rows).map(|_| std::array::from_fn(&mut small)).collect())
    }

    /// Draws one output a step towards `wanted`, for when these inputs are on.
    pub fn learn(&mut self, inputs: &[usize], output: usize, wanted: f32, rate: f32) {
        const LIMIT: f32 = i8::MAX as f32 / WEIGHT_SCALE as f32;
        let mut sums = [0.0_f32; NEURONS];
        for &input in inputs {
            sums.iter_mut().zip(&self.0[input]).for_each(|(sum, weight)| *sum += weight);
        }
        let (neurons, weights) = (sums.map(|sum| sum.max(0.0)), self.0[output]);
        let guess: f32 = neurons.iter().zip(weights).map(|(neuron, weight)| neuron * weight).sum();
        let step = rate * (wanted - guess).clamp(-GREATEST_ERROR, GREATEST_ERROR);
        let mut nudge = |row: usize, slopes: &[f32; NEURONS]| {
            for (weight, slope) in self.0[row].iter_mut().zip(slopes) {
                *weight = (*weight + step * slope).clamp(-LIMIT, LIMIT);
            }
        };
        let slopes = std::array::from_fn(|at| if sums[at] > 0.0 { weights[at] } else { 0.0 });
        inputs.iter().for_each(|&input| nudge(input, &slopes));
        nudge(output, &neurons);
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let byte = |weight: &f32| ((weight * WEIGHT_SCALE as f32).round() as i8).cast_unsigned();
        self.0.as_flattened().iter().map(byte).collect()
    }
}
