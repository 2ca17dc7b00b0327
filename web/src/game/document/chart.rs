//! A run's population over time.

const MAX_SAMPLES: usize = 256;

/// A generation and its population.
pub type Sample = (u64, f64);

#[derive(Debug, Default)]
pub struct Chart {
    /// By generation.
    samples: Vec<Sample>,
    /// The first of the greatest that is known.
    peak: Sample,
    /// Every generation up to this one has been counted.
    pub counted_to: u64,
}

impl Chart {
    pub fn starting_at(sample: Sample) -> Self {
        Self { samples: vec![sample], peak: sample, counted_to: sample.0 }
    }

    /// How far apart samples are wanted in a run of this length.
    pub fn spacing(length: u64) -> u64 {
        2 * length / MAX_SAMPLES as u64
    }

    /// It is kept unless the one before is nearer than `spacing`.
    pub fn note(&mut self, sample @ (generation, population): Sample, spacing: u64) {
        if population > self.peak.1 {
            self.peak = sample;
        }
        self.counted_to += u64::from(generation == self.counted_to + 1);
        let at = self.samples.partition_point(|known| known.0 <= generation);
        if at > 0 && generation - self.samples[at - 1].0 >= spacing.max(1) {
            self.samples.insert(at, sample);
        }
        if self.samples.len() > MAX_SAMPLES {
            self.samples.remove(most_crowded(self.samples.len(), &|at| self.samples[at].0));
        }
    }

    /// The peak is among them.
    pub fn samples(&self) -> Vec<Sample> {
        let mut samples = self.samples.clone();
        if let Err(at @ 1..) = samples.binary_search_by_key(&self.peak.0, |sample| sample.0) {
            samples.insert(at, self.peak);
        }
        samples
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.samples[..])
    }
}

/// Which of some notes, neither the first nor the last, would leave the smallest gap.
pub(super) fn most_crowded(count: usize, generation_of: &dyn Fn(usize) -> u64) -> usize {
    (1..count - 1).min_by_key(|&at| generation_of(at + 1) - generation_of(at - 1)).unwrap_or(1)
}
