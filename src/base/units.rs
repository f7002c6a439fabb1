//! Sizes and times, as users write and read them.

use super::settings;
use super::text::Text;
use serde::{Deserialize, Deserializer, Serialize};
use std::fmt;
use std::time::Duration;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Bytes(pub u64);

impl Bytes {
    pub const fn kb(count: u64) -> Self {
        Self(count << 10)
    }

    pub const fn mb(count: u64) -> Self {
        Self(count << 20)
    }

    pub fn as_kb(self) -> u64 {
        self.0 >> 10
    }
}

impl fmt::Display for Bytes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let megabytes = self.0 as f64 / Self::mb(1).0 as f64;
        out.pad(&match self.0 {
            0..1024 => format!("{} B", self.0),
            1024..102_400 => format!("{} KB", self.as_kb()),
            _ if megabytes >= 100.0 || megabytes.fract() == 0.0 => format!("{megabytes:.0} MB"),
            _ => format!("{megabytes:.1} MB"),
        })
    }
}

/// A measured time, to about three digits.
pub fn measured(time: Duration) -> String {
    match time.as_secs_f64() * 1e3 {
        ms if ms < 9.95 => format!("{ms:.1} ms"),
        ms if ms < 999.5 => format!("{ms:.0} ms"),
        ms => format!("{:.2} s", ms / 1e3),
    }
}

/// A time limit, exactly.
pub fn seconds(time: Duration) -> String {
    format!("{} s", time.as_micros() as f64 / 1e6)
}

/// Milliseconds to the microsecond, for JSON.
pub fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1e3
}

pub fn parse_time(text: &str) -> Result<Duration, Text> {
    let seconds = quantity(text, &[("", 1.0), ("s", 1.0), ("ms", 1e-3)]).ok_or_else(|| {
        text!(
            "expected a time such as 2, 0.5, 2s or 500ms",
            "시간은 2, 0.5, 2s, 500ms처럼 적으세요"
        )
    })?;
    if !(1e-3..=3600.0).contains(&seconds) {
        return Err(text!(
            "a time must be between 1ms and 3600s",
            "시간은 1ms 이상 3600s 이하여야 합니다"
        ));
    }
    Ok(Duration::from_micros((seconds * 1e6).round() as u64))
}

pub fn parse_size(text: &str) -> Result<Bytes, Text> {
    const KB: f64 = 1024.0;
    const MB: f64 = KB * KB;
    const GB: f64 = MB * KB;
    let units = [
        ("", MB),
        ("kb", KB),
        ("kib", KB),
        ("m", MB),
        ("mb", MB),
        ("mib", MB),
        ("g", GB),
        ("gb", GB),
        ("gib", GB),
    ];
    let bytes = quantity(text, &units).ok_or_else(|| {
        text!("expected a size such as 128, 128MB or 1GB", "크기는 128, 128MB, 1GB처럼 적으세요")
    })?;
    if !(KB..=1024.0 * GB).contains(&bytes) {
        return Err(text!(
            "a size must be between 1KB and 1024GB",
            "크기는 1KB 이상 1024GB 이하여야 합니다"
        ));
    }
    Ok(Bytes(bytes as u64))
}

fn quantity(text: &str, units: &[(&str, f64)]) -> Option<f64> {
    let number = text.trim().trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let unit = &text.trim()[number.len()..];
    let (_, scale) = units.iter().find(|(name, _)| name.eq_ignore_ascii_case(unit))?;
    Some(number.trim().parse::<f64>().ok()? * scale)
}

/// Reads `2`, `0.5` or `"500ms"` from a settings file.
pub fn time_setting<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Duration>, D::Error> {
    setting(input, parse_time)
}

/// Reads `128` or `"1GB"` from a settings file.
pub fn size_setting<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Bytes>, D::Error> {
    setting(input, parse_size)
}

fn setting<'de, D: Deserializer<'de>, T>(
    input: D,
    parse: fn(&str) -> Result<T, Text>,
) -> Result<Option<T>, D::Error> {
    let text = match toml::Value::deserialize(input)? {
        toml::Value::String(text) => text,
        other => other.to_string(),
    };
    parse(&text).map(Some).map_err(settings::invalid_value)
}

/// `15,720`.
pub fn grouped(count: u64) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), count % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_take_seconds_or_milliseconds() {
        for (text, ms) in [("2", 2000), ("0.5", 500), ("2s", 2000), ("500ms", 500), ("1 S", 1000)] {
            assert_eq!(parse_time(text), Ok(Duration::from_millis(ms)));
        }
        for text in ["", "abc", "0", "-1", "nan", "inf", "1e99", "2m"] {
            assert!(parse_time(text).is_err(), "{text}");
        }
    }

    #[test]
    fn sizes_default_to_megabytes() {
        for (text, kb) in [("128", 131_072), ("128MB", 131_072), ("1GB", 1 << 20), ("4kb", 4)] {
            assert_eq!(parse_size(text), Ok(Bytes::kb(kb)));
        }
        for text in ["", "MB", "0", "-5", "1e30"] {
            assert!(parse_size(text).is_err(), "{text}");
        }
    }
}
