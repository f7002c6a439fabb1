//! What must hold of any shape, for property tests and fuzzing.

use super::{Input, Random, Shape, Shrinker};

/// Larger inputs only make the check slow.
const MOST_VALUES: usize = 300;

/// Whatever is drawn or proposed while shrinking is read back as itself. Text that is no shape passes.
pub fn assert_inputs_validate(text: &str, seed: u64) {
    let Ok(shape) = text.parse::<Shape>() else { return };
    let validates =
        |input: &Input| assert_eq!(shape.read(&shape.render(input)).as_ref(), Ok(input), "{text}");
    let Some(drawn) = Random::new(seed).input(&shape, seed % 100) else { return };
    validates(&drawn);
    if drawn.value_count() > MOST_VALUES {
        return;
    }
    let patterns = shape.patterns();
    let pattern = patterns[seed as usize % patterns.len()];
    if let Some(sized) = Random::new(seed).sized_input(&shape, 0.001, pattern) {
        validates(&sized.input);
    }
    let mut shrinker = Shrinker::new(&shape, drawn);
    for step in 0..40 {
        let Some(mut candidates) = shrinker.candidates() else { break };
        candidates.iter().for_each(validates);
        if let Some(failing) = candidates.pop()
            && seed >> step & 1 == 1
        {
            shrinker.accept(failing);
        }
    }
}
