//! Stops controllers that never agree, which would hold the store for ever.

use std::collections::HashMap;

use crate::azure::Result;
use crate::azure::rules::armlet::LIMIT;
use crate::services::kube::store::Key;

/// An object settles in a few, however many pods it has.
const MAX_VISITS: usize = 200;

/// How often the controllers have come to each object after one request.
#[derive(Default)]
pub struct Visits(HashMap<Key, usize>);

impl Visits {
    pub fn count(&mut self, key: &Key) -> Result<()> {
        let visits = self.0.entry(key.clone()).or_default();
        *visits += 1;
        if *visits > MAX_VISITS {
            let what = format!("visits of Kubernetes' controllers to {key} after one request");
            return Err(LIMIT.error(&[("limit", &MAX_VISITS), ("what", &what)]));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_object_that_never_settles_is_refused_and_it_is_named() {
        let mut visits = Visits::default();
        let restless = Key::new("pods", "default", "restless");
        for number in 0..MAX_VISITS {
            visits.count(&restless).unwrap();
            visits.count(&Key::new("pods", "default", &number.to_string())).unwrap();
        }
        visits.count(&Key::new("pods", "default", "0")).unwrap();
        assert!(visits.count(&restless).unwrap_err().message.contains("pods/default/restless"));
    }
}
