//! Microsoft.Insights.

mod categories;
mod components;

use crate::arm::Provider;

pub static PROVIDERS: &[&dyn Provider] = &[&categories::Categories, &components::COMPONENTS];
