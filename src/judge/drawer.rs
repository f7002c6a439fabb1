//! Asks a validator, run in reverse, for inputs. `toolchain/drawer/drawer.cpp` is the other side.

use super::{JudgeProgram, Workbench};
use crate::base::cancel::Cancel;
use crate::base::error::Context;
use crate::base::files::{cannot_read, cannot_write};
use crate::base::scratch::Scratch;
use crate::base::units::Bytes;
use crate::cases::Case;
use crate::toolchain::{Role, Toolchain};
use anyhow::Result;
use std::fs;
use std::io::Write;
use std::path::Path;

pub const LARGEST_INPUT: Bytes = Bytes::mb(64);
const MOST_EXAMPLES: usize = 30;
const LONGEST_EXAMPLE: Bytes = Bytes::kb(64);

pub struct Drawer {
    program: JudgeProgram,
    /// Valid inputs, which show what a validator leaves open, such as the letters of a word.
    examples: Vec<Vec<u8>>,
}

/// The real validator has yet to see it.
#[derive(Debug, PartialEq)]
pub struct DrawnInput {
    /// Such as `sorted`.
    pub name: String,
    pub is_full_size: bool,
    pub text: Vec<u8>,
}

#[derive(Clone, Copy)]
pub enum Wanted<'a> {
    Small {
        count: usize,
    },
    /// As large as the validator allows, up to this size.
    Large(Bytes),
    SimplerThan(&'a [u8]),
}

impl Wanted<'_> {
    pub const LARGEST: Self = Self::Large(LARGEST_INPUT);
}

impl Drawer {
    pub fn build(validator: &Path, cases: &[Case], toolchain: &Toolchain) -> Result<Self> {
        let program = toolchain.build_drawer(validator).context(|| {
            let name = Role::Validator.with_file(validator);
            text!(
                "ojkit cannot draw inputs from {name}",
                "{name}에서 입력을 뽑아낼 수 없습니다",
                name = name
            )
        })?;
        let is_short = |case: &&Case| {
            fs::metadata(&case.input).is_ok_and(|file| file.len() <= LONGEST_EXAMPLE.0)
        };
        let short = cases.iter().filter(is_short).take(MOST_EXAMPLES);
        Ok(Self {
            program: JudgeProgram::of(program, Role::Validator, validator, toolchain),
            examples: short.flat_map(|case| fs::read(&case.input)).collect(),
        })
    }

    /// The same for the same seed. There may be none.
    pub fn draw(
        &self,
        wanted: Wanted,
        seed: u64,
        scratch: &Scratch,
        cancel: &Cancel,
    ) -> Result<Vec<DrawnInput>> {
        let (kind, amount, subject) = match wanted {
            Wanted::Small { count } => ("small", count as u64, None),
            Wanted::Large(most) => ("large", most.0, None),
            Wanted::SimplerThan(input) => ("simpler", 0, Some(input)),
        };
        let mut request = format!("{kind} {seed} {amount}\n").into_bytes();
        for input in subject.into_iter().chain(self.examples.iter().map(Vec::as_slice)) {
            writeln!(request, "{}", input.len())?;
            request.extend(input);
        }
        let folder = scratch.folder("drawing")?;
        let mut workbench = Workbench::new(folder.path());
        let (asked, printed) = (workbench.file("request"), workbench.file("inputs"));
        fs::write(&asked, request).context(|| cannot_write(&asked))?;
        // A validator may crash on a strange input. What was printed before that is still good.
        self.program.run_into(&mut workbench, &[], Some(&asked), &printed, cancel)?;
        cancel.check()?;
        Ok(read_inputs(&fs::read(&printed).context(|| cannot_read(&printed))?))
    }
}

fn read_inputs(mut printed: &[u8]) -> Vec<DrawnInput> {
    let next = || {
        let end = memchr::memchr(b'\n', printed)?;
        let head: Vec<_> = str::from_utf8(&printed[..end]).ok()?.split(' ').collect();
        let [name, is_full_size, length] = head[..] else { return None };
        let (text, rest) = printed[end + 1..].split_at_checked(length.parse().ok()?)?;
        printed = rest;
        // It becomes a file's name.
        let name = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
        Some(DrawnInput { name, is_full_size: is_full_size == "1", text: text.to_owned() })
    };
    std::iter::from_fn(next).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_that_was_cut_short_is_left_out() {
        let whole = DrawnInput { name: "--a".into(), is_full_size: true, text: b"1\n2\n".into() };
        assert_eq!(read_inputs(b"./a 1 4\n1\n2\nb 0 9\n3\n"), [whole]);
    }
}
