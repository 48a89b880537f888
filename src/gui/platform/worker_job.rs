//! Long computations. A desktop has threads for them, but a browser only a worker, which must be sent them as text.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned, de::Error};

use crate::{
    game::Match,
    storage::{match_text, parse_match},
};

/// Each kind must be listed in `gui::run_worker_job`.
pub trait WorkerJob: Serialize + DeserializeOwned + Send + 'static {
    const KIND: &str;
    type Answer: Serialize + DeserializeOwned + Send;

    fn run(self) -> Self::Answer;

    /// The same from text to text, if the question is of this kind.
    #[cfg(any(test, target_family = "wasm"))]
    fn answer(kind: &str, question: &str) -> Option<String> {
        if kind != Self::KIND {
            return None;
        }
        let job: Self = serde_json::from_str(question).ok()?;
        serde_json::to_string(&job.run()).ok()
    }
}

/// A match in a job. It travels as its saved file.
#[derive(Clone, Debug)]
pub struct SentMatch(pub Box<Match>);

impl SentMatch {
    pub fn of(game: &Match) -> Self {
        Self(Box::new(game.clone()))
    }
}

impl Serialize for SentMatch {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match_text(&self.0).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SentMatch {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parse_match(&String::deserialize(deserializer)?).map(|game| Self(Box::new(game))).map_err(D::Error::custom)
    }
}
