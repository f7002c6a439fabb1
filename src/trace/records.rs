//! Reads what a runtime wrote: one JSON array on each line.
//!
//! ```text
//! ["call", depth, caller's line, bytes printed, function, [arguments], [shared]]
//! ["return", depth, line, bytes printed, calls so far, has thrown, [value], [arguments], [shared]]
//! ["totals", is final, deepest, [calls of each function], [calls at each level]]
//! ```
//!
//! "Has thrown" is 0 or 1, or 2 for an exception that only asks to end the program.
//! A line of 0 and -1 bytes mean "not known", and the last lists may be left out.

use super::{Call, Exit, Snapshot, Totals, TracedFunction, Value, Variable};
use serde_json::Value as Json;
use std::collections::HashSet;
use std::sync::Arc;

const LEVELS_COUNTED: usize = 1023;

struct Records<'a> {
    functions: &'a mut [TracedFunction],
    calls: Vec<Call>,
    /// The calls that have not returned, outermost first.
    open: Vec<usize>,
    totals: Option<Totals>,
    values: HashSet<Arc<Value>>,
}

pub struct Read {
    pub calls: Vec<Call>,
    pub totals: Totals,
    /// Otherwise they end early: the rest was past the agreed output, or was no tree, as when
    /// several threads recurse or the program overwrites the runtime's memory.
    pub are_whole: bool,
}

/// Also sets each function's count. With `agreed_bytes`, it believes only the records that are
/// known to come within that much output.
pub fn read(text: &[u8], functions: &mut [TracedFunction], agreed_bytes: Option<usize>) -> Read {
    let mut records = Records {
        functions,
        calls: Vec::new(),
        open: Vec::new(),
        totals: None,
        values: HashSet::new(),
    };
    // A program that is killed may leave half a line.
    let mut lines =
        text.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"));
    let are_whole = lines.all(|line| records.add(line, agreed_bytes).is_some());
    let totals = records.totals.take().unwrap_or_else(|| records.count());
    Read { calls: records.calls, totals, are_whole }
}

impl Records<'_> {
    fn add(&mut self, line: &[u8], agreed_bytes: Option<usize>) -> Option<()> {
        let record: Json = serde_json::from_str(&String::from_utf8_lossy(line)).ok()?;
        if agreed_bytes.is_some() && number(&record[3])? > agreed_bytes? {
            return None;
        }
        match record[0].as_str()? {
            "call" => self.call(&record),
            "return" => self.exit(&record),
            _ => self.totals(&record),
        }
    }

    fn call(&mut self, record: &Json) -> Option<()> {
        let (depth, function) = (number(&record[1])?, number(&record[4])?);
        if depth != self.open.len() + 1 || function >= self.functions.len() {
            return None;
        }
        let entry = self.snapshot(record, function, 5);
        self.calls.push(Call {
            parent: self.open.last().copied(),
            function,
            depth,
            entry,
            exit: None,
        });
        self.open.push(self.calls.len() - 1);
        Some(())
    }

    fn exit(&mut self, record: &Json) -> Option<()> {
        // A call that ran out of stack may have been unable to write its own return.
        self.open.truncate(number(&record[1])?);
        let index = self.open.pop()?;
        if self.calls[index].depth != number(&record[1])? {
            return None;
        }
        if record[5] == 2 {
            return Some(());
        }
        self.calls[index].exit = Some(Exit {
            snapshot: self.snapshot(record, self.calls[index].function, 7),
            returned: Value::from_record(&record[6][0]),
            has_thrown: record[5] == 1,
            calls_below: record[4].as_u64()?.checked_sub(index as u64 + 1)?,
        });
        Some(())
    }

    fn totals(&mut self, record: &Json) -> Option<()> {
        let counts =
            |list: &Json| list.as_array()?.iter().map(Json::as_u64).collect::<Option<Vec<_>>>();
        let calls = counts(&record[3])?;
        self.functions.iter_mut().zip(&calls).for_each(|(function, count)| function.calls = *count);
        self.totals = Some(Totals {
            calls: calls.iter().sum(),
            max_depth: record[2].as_u64()?,
            per_level: counts(&record[4])?,
            are_exact: record[1] == 1,
        });
        Some(())
    }

    /// With no totals written, every call was recorded.
    fn count(&mut self) -> Totals {
        let max_depth = self.calls.iter().map(|call| call.depth).max().unwrap_or(0);
        let mut per_level = vec![0; max_depth];
        for call in &self.calls {
            self.functions[call.function].calls += 1;
            per_level[call.depth - 1] += 1;
        }
        per_level.truncate(LEVELS_COUNTED);
        Totals {
            calls: self.calls.len() as u64,
            max_depth: max_depth as u64,
            per_level,
            are_exact: true,
        }
    }

    /// The arguments are at `at`, and the shared variables follow them.
    fn snapshot(&mut self, record: &Json, function: usize, at: usize) -> Snapshot {
        let TracedFunction { parameters, shared, .. } = &self.functions[function];
        let mut variables = |names: &[Arc<str>], values: &Json| -> Vec<_> {
            let named = names.iter().zip(values.as_array().into_iter().flatten());
            let variable = |(name, json): (&Arc<str>, &Json)| {
                let value = Value::from_record(json)?;
                let value = self.values.get(&value).cloned().unwrap_or_else(|| {
                    let value = Arc::new(value);
                    self.values.insert(value.clone());
                    value
                });
                Some(Variable { name: name.clone(), value })
            };
            named.filter_map(variable).collect()
        };
        let (arguments, mut shared) =
            (variables(parameters, &record[at]), variables(shared, &record[at + 1]));
        shared.retain(|variable| !variable.value.is_unknown());
        Snapshot {
            line: number(&record[2]).filter(|line| *line > 0),
            printed: number(&record[3]),
            arguments,
            shared,
        }
    }
}

fn number(json: &Json) -> Option<usize> {
    usize::try_from(json.as_u64()?).ok()
}
