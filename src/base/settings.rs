//! Reads TOML files, with errors that name the file and the line.

use crate::base::text::Text;
use crate::base::units::Bytes;
use crate::base::{escape, files};
use anyhow::Result;
use serde::{Deserialize, de::DeserializeOwned};
use std::fmt::Display;
use std::path::Path;

const LARGEST: Bytes = Bytes::mb(1);

/// Any small text file that describes something.
pub fn read(path: &Path) -> Result<String> {
    files::read_text(path, LARGEST)
}

/// For a `Deserialize` that refuses a value. Serde carries only a string, so both languages travel
/// in it as JSON, and [`parse`] unpacks them.
pub fn invalid_value<E: serde::de::Error>(why: Text) -> E {
    E::custom(serde_json::json!(why))
}

pub fn parse<T: DeserializeOwned>(name: impl Display, text: &str) -> Result<T> {
    let error = match toml::from_str(text) {
        Ok(parsed) => return Ok(parsed),
        Err(error) => error,
    };
    let why: Text = serde_json::from_str(error.message()).unwrap_or_else(|_| {
        let is_syntax = text.parse::<toml::Table>().is_err();
        translate(error.message(), is_syntax)
    });
    let Some(span) = error.span() else { fail!("{name}: {why}", "{name}: {why}", why = why) };
    let number = line_at(text, span.start);
    // Escaped, since the cause may be a space that only looks like one.
    let line = escape::clip(&escape::line(text.lines().nth(number - 1).unwrap_or_default()), 100);
    // A message of several lines quotes the mistake itself.
    let quoted = if why.en.contains('\n') { String::new() } else { format!("\n  {line}") };
    fail!(
        "{name}, line {number}: {why}{quoted}",
        "{name} {number}번째 줄: {why}{quoted}",
        why = why
    )
}

/// The parser gives only English sentences, so their first words tell what is wrong.
fn translate(message: &str, is_syntax: bool) -> Text {
    let name = message.split('`').nth(1).unwrap_or_default();
    let choices = |label: &str| match message.split_once(", expected ") {
        Some((_, list)) => {
            format!(". {label}: {}", list.trim_start_matches("one of ").replace(" or ", ", "))
        }
        None => String::new(),
    };
    let ko = if message.starts_with("unknown field") {
        format!("`{name}`(이)라는 키는 없습니다{}", choices("쓸 수 있는 키"))
    } else if message.starts_with("unknown variant") {
        format!("`{name}`은(는) 쓸 수 없는 값입니다{}", choices("가능한 값"))
    } else if message.starts_with("missing field") {
        format!("`{name}` 키가 빠졌습니다")
    } else if message.starts_with("duplicate key") {
        "같은 키를 두 번 적었습니다".to_owned()
    } else if message.starts_with("string values must be quoted") {
        "문자열은 \"abc\"처럼 따옴표로 감싸야 합니다".to_owned()
    } else if message.starts_with("invalid type") {
        format!(
            "값의 종류가 맞지 않습니다. 숫자, \"문자열\", [목록] 중 무엇을 적는 곳인지 확인하세요 ({message})"
        )
    } else if is_syntax {
        format!("TOML 문법에 맞지 않습니다. `키 = 값` 형식과 따옴표, 괄호를 확인하세요 ({message})")
    } else {
        format!("쓸 수 없는 값입니다 ({message})")
    };
    Text { en: message.to_owned(), ko }
}

/// Reads the version first, since a later format would fail on some key that means little to the user.
pub fn parse_versioned<T: DeserializeOwned>(
    name: impl Display,
    text: &str,
    newest: u32,
) -> Result<T> {
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<u32>,
    }
    match parse::<Versioned>(&name, text)?.version {
        Some(version) if version > newest => {
            fail!(
                "{name} has version {version}, and this ojkit reads up to {newest}; update ojkit",
                "{name}의 버전은 {version}인데, 이 ojkit은 버전 {newest}까지만 읽습니다. ojkit을 업데이트하세요"
            )
        }
        Some(0) => fail!(
            "{name}: there is no version 0; write `version = {newest}`",
            "{name}: 버전 0은 없습니다. `version = {newest}`(으)로 적으세요"
        ),
        _ => parse(name, text),
    }
}

pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::units;

    #[derive(Debug, Default, Deserialize)]
    #[serde(deny_unknown_fields, default)]
    struct Example {
        #[serde(rename = "time", deserialize_with = "units::time_setting")]
        _time: Option<std::time::Duration>,
        #[serde(rename = "count")]
        _count: u32,
    }

    #[test]
    fn a_mistake_is_named_in_both_languages() {
        for (line, en, ko) in [
            ("time = 'soon'", "expected a time", "시간은 2, 0.5"),
            (
                "tme = 1",
                "unknown field",
                "`tme`(이)라는 키는 없습니다. 쓸 수 있는 키: `time`, `count`",
            ),
            ("count = 'a'", "invalid type", "값의 종류가 맞지 않습니다"),
            ("count = -1", "invalid value", "쓸 수 없는 값입니다"),
            ("time = soon", "string values", "문자열은"),
            ("count 1", "key with no value", "TOML 문법에 맞지 않습니다"),
        ] {
            let error = Text::from(&parse::<Example>("a.toml", line).unwrap_err());
            assert!(error.en.starts_with(&format!("a.toml, line 1: {en}")), "{error:?}");
            assert!(error.ko.starts_with(&format!("a.toml 1번째 줄: {ko}")), "{error:?}");
        }
    }
}
