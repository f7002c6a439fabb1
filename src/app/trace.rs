//! Follows one of the built-in N-Queens searches.

use crate::trace::{self, Model, Outcome, Outline, Step};
use anyhow::Result;

/// The page holds every step: about 34,000 here, and five times as many for the next N.
const MAX_N_FOR_A_PAGE: u8 = 8;

pub struct Request {
    pub n: u8,
    pub model: Model,
    /// A page needs every step.
    pub is_for_page: bool,
}

pub struct ModelTrace {
    pub outcome: Outcome,
    pub outline: Outline,
    /// Empty unless it is for a page.
    pub steps: Vec<Step>,
}

pub fn trace(&Request { n, model, is_for_page }: &Request) -> Result<ModelTrace> {
    if is_for_page && n > MAX_N_FOR_A_PAGE {
        fail!(
            "--html needs N from 1 to {MAX_N_FOR_A_PAGE}, as the page holds every step; leave it out for N = {n}",
            "페이지에는 모든 단계가 들어가므로 --html은 N이 1부터 {MAX_N_FOR_A_PAGE}까지일 때만 됩니다. N = {n}에서는 빼고 실행하세요"
        );
    }
    let (mut outline, mut steps) = (Outline::default(), Vec::new());
    let outcome = trace::search(n, model, |step| {
        outline.add(step);
        if is_for_page {
            steps.push(step);
        }
    });
    Ok(ModelTrace { outcome, outline, steps })
}
