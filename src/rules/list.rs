//! Every rule, causes before their effects. Findings of one severity keep this order.

use super::Rule;

pub static RULES: &[&Rule] = &[
    &super::gpu_request_invalid::RULE,
    &super::runtime_missing::RULE,
    &super::gpu_not_requested::RULE,
    &super::gpu_unavailable::RULE,
    &super::gpu_hidden::RULE,
    &super::driver_gpu_mismatch::RULE,
    &super::image_requirement_unmet::RULE,
    &super::driver_too_old::RULE,
    &super::driver_capability_missing::RULE,
    &super::gpu_arch_unsupported::RULE,
    &super::ptx_jit_only::RULE,
    &super::known_issue::RULE,
    &super::shm_ineffective::RULE,
    &super::shm_too_small::RULE,
    &super::shm_exceeds_memory::RULE,
    &super::vram_low::RULE,
    &super::smoke_failed::RULE,
    &super::image_outdated::RULE,
];
