//! Stops controllers that never agree, which would hold the store for ever.

use std::collections::HashMap;

use crate::azure::Result;
use crate::azure::rules::armlet::LIMIT;
use crate::services::kube::store::Key;

/// Most objects settle in a few.
const MAX_VISITS: usize = 200;
/// A rollout that has no room for a further pod replaces one at each visit.
const MORE_FOR_EACH_POD: usize = 2;

/// How often the controllers have come to each object after one request.
#[derive(Default)]
pub struct Visits(HashMap<Key, usize>);

impl Visits {
    /// `pods` is how many the cluster has.
    pub fn count(&mut self, key: &Key, pods: usize) -> Result<()> {
        let most = MAX_VISITS + MORE_FOR_EACH_POD * pods;
        let visits = self.0.entry(key.clone()).or_default();
        *visits += 1;
        if *visits > most {
            let what = format!("visits of Kubernetes' controllers to {key} after one request");
            return Err(LIMIT.error(&[("limit", &most), ("what", &what)]));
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
            visits.count(&restless, 0).unwrap();
            visits.count(&Key::new("pods", "default", &number.to_string()), 0).unwrap();
        }
        visits.count(&Key::new("pods", "default", "0"), 0).unwrap();
        assert!(visits.count(&restless, 0).unwrap_err().message.contains("pods/default/restless"));
    }

    #[test]
    fn a_rollout_may_take_a_visit_for_each_of_its_pods() {
        let mut visits = Visits::default();
        let deployment = Key::new("deployments.apps", "default", "web");
        assert!((0..10_000).all(|_| visits.count(&deployment, 10_000).is_ok()));
    }
}
