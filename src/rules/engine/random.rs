//! Seeded random numbers that are the same on every machine and in every version.

use rand_core::RngCore;
use rand_pcg::Pcg32;

/// The stream of PCG's own demonstration program, so its published output checks ours.
const STREAM: u64 = 54;

/// A PCG32 generator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(Pcg32);

impl Random {
    /// The generator for a seed.
    pub fn new(seed: u32) -> Self {
        Self(Pcg32::new(seed.into(), STREAM))
    }

    // excerpt: below
    /// A uniform number from 0 to `bound - 1`; 0 if `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        // The number is fitted to the range here because libraries change their method between
        // versions, and old replays must not change.
        let bound = bound.max(1);
        // 2³² mod bound: this many outputs would make the low numbers likelier.
        let surplus = bound.wrapping_neg() % bound;
        loop {
            let output = self.0.next_u32();
            if output >= surplus {
                return output % bound;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_published_output_of_pcg32() {
        let mut random = Random::new(42);
        let outputs = [0xa15c_02b7, 0x7b47_f409, 0xba1d_3330, 0x83d2_f293];
        assert_eq!(outputs.map(|_| random.0.next_u32()), outputs);
    }

    #[test]
    fn skips_the_outputs_that_would_bias_a_range() {
        // For this bound the surplus is 2³¹ - 1, which the second output is below.
        let bound = 0x8000_0001;
        let mut random = Random::new(42);
        assert_eq!(random.below(bound), 0xa15c_02b7 - bound);
        assert_eq!(random.below(bound), 0xba1d_3330 - bound);
    }
}
