//! How long work says where it is.

use crate::text::Text;

pub trait Progress: Sync {
    /// `steps` is 0 where their number is not known.
    fn begin(&self, activity: &Text, steps: usize);
    fn step(&self);
}
