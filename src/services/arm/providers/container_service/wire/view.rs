//! The rows that shape the replies of one api-version on one day.

use std::sync::{Arc, LazyLock};

use jiff::civil::Date;
use quick_cache::sync::Cache;

use crate::azure::ApiVersion;
use crate::azure::aks::{defaults, fields};
use crate::azure::facts::Fact;
use crate::azure::json::{LazyValue, Path};
use crate::services::arm::providers::container_service::context::AksContext;

/// A run uses a few api-versions, and one day.
const MOST_VIEWS: usize = 256;

pub struct View {
    pub cluster: Rows,
    pub autoscaler: Rows,
    pub pool: Rows,
}

impl View {
    /// Kept, because selecting the rows would add about a fifth to the instructions of a first read.
    pub fn of(aks: &AksContext<'_>) -> Arc<Self> {
        static VIEWS: LazyLock<Cache<(ApiVersion, Date), Arc<View>>> =
            LazyLock::new(|| Cache::new(MOST_VIEWS));
        let key = (aks.api_version, aks.date);
        VIEWS.get(&key).unwrap_or_else(|| {
            let view = Arc::new(Self {
                cluster: Rows::select(aks, defaults::CLUSTER, fields::CLUSTER),
                autoscaler: Rows::select(aks, defaults::AUTOSCALER, &[]),
                pool: Rows::select(aks, defaults::POOL, fields::POOL),
            });
            VIEWS.insert(key, view.clone());
            view
        })
    }
}

/// The defaults of the day, and the fields that the api-version lacks.
pub struct Rows {
    defaults: Vec<&'static Fact>,
    hidden: Vec<&'static str>,
}

impl Rows {
    fn select(aks: &AksContext<'_>, defaults: &'static [Fact], fields: &[Fact]) -> Self {
        let lacking = fields.iter().filter(|field| !field.is_in(aks.api_version));
        let lacking: Vec<_> = lacking.map(|field| field.path).collect();
        let is_within_hidden = |path: &str| lacking.iter().any(|outer| fields::is_within(path, outer));
        let stand_in = aks.stand_in_version();
        let was_published = |row: &Fact| stand_in.is_none_or(|then| fields::has(fields, row.path, then));
        let holds = |row: &&Fact| {
            let came_later = row.period.first_day > Date::MIN;
            row.holds(aks.api_version, aks.date) && (!came_later || was_published(row))
        };
        // A default of a hidden field still makes the objects around it, so only its first step can rule it out.
        let may_show = |row: &&Fact| !lacking.contains(&row.path.split('.').next().unwrap_or_default());
        Self {
            defaults: defaults.iter().filter(holds).filter(may_show).collect(),
            hidden: lacking.iter().copied().filter(|path| !is_within_hidden(path)).collect(),
        }
    }

    pub fn apply(&self, body: &mut LazyValue<'_>) {
        for row in &self.defaults {
            if row.applies_to(&*body) {
                body.set_default(Path::in_resource(row.path), || LazyValue::of_literal(row.text));
            }
        }
        for path in &self.hidden {
            body.remove(Path::in_resource(path));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_that_shapes_a_reply_has_a_path_that_a_lazy_value_can_follow() {
        let tables = [defaults::CLUSTER, defaults::POOL, defaults::AUTOSCALER, fields::CLUSTER, fields::POOL];
        for row in tables.into_iter().flatten() {
            assert!(!row.path.contains(['*', '?']), "{}", row.path);
        }
    }
}
