//! How long work says where it is.

use super::text::Text;

pub trait Progress: Sync {
    /// `steps` is 0 where their number is not known.
    fn begin(&self, activity: &Text, steps: usize);
    fn step(&self);
    /// For trouble that does not stop the work.
    fn warn(&self, warning: &Text);
}
