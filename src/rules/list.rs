//! Every rule, causes before their effects. Findings of one severity keep this order.

use super::Rule;

pub static RULES: &[&Rule] =
    &[&super::runtime_missing::RULE, &super::smoke_failed::RULE, &super::image_outdated::RULE];
