use std::ops::Range;

use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_json::Value;

use crate::{
    comparison::summary::ComparisonSummary,
    merge::{MergeError, Shard, sealed::Absorb},
    summary::totals::Summary,
};

/// The summary of either kind of run, for reading and merging JSON whose kind is not yet known.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum RunSummary {
    /// What a [`Simulation`](crate::Simulation) gave.
    Simulation(Box<Summary>),
    /// What a [`Comparison`](crate::Comparison) gave.
    Comparison(Box<ComparisonSummary>),
}

impl From<Summary> for RunSummary {
    fn from(summary: Summary) -> Self {
        Self::Simulation(Box::new(summary))
    }
}

impl From<ComparisonSummary> for RunSummary {
    fn from(summary: ComparisonSummary) -> Self {
        Self::Comparison(Box::new(summary))
    }
}

// Not derived, since an untagged enum's error would not say which field is wrong.
impl<'de> Deserialize<'de> for RunSummary {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(deserializer)?;
        let summary = match value.get("pairs") {
            Some(_) => Deserialize::deserialize(value).map(Self::Comparison),
            None => Deserialize::deserialize(value).map(Self::Simulation),
        };
        summary.map_err(D::Error::custom)
    }
}

impl Shard for RunSummary {
    fn indices(&self) -> Range<u64> {
        match self {
            Self::Simulation(summary) => summary.indices(),
            Self::Comparison(summary) => summary.indices(),
        }
    }
}

impl Absorb for RunSummary {
    fn require_same_run(&self, other: &Self) -> Result<(), MergeError> {
        match (self, other) {
            (Self::Simulation(this), Self::Simulation(other)) => this.require_same_run(other),
            (Self::Comparison(this), Self::Comparison(other)) => this.require_same_run(other),
            _ => Err(MergeError::Mixed),
        }
    }

    fn absorb(&mut self, other: &Self) {
        match (self, other) {
            (Self::Simulation(this), Self::Simulation(other)) => this.absorb(other),
            (Self::Comparison(this), Self::Comparison(other)) => this.absorb(other),
            _ => unreachable!("`require_same_run` refuses summaries of two kinds"),
        }
    }
}
