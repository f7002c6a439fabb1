//! Near misses in how text is written: its encoding, invisible characters and letter case.

use super::{Change, Mismatch, Reading};
use crate::check::Comparison;
use crate::judge::hints::case_file::{CaseFile, is_invisible};
use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use memchr::memmem;

/// The file's text in each encoding that it could be in, with that encoding's name.
fn decodings(file: &CaseFile) -> impl Iterator<Item = (&'static str, String)> {
    let encodings: [(_, &Encoding); 4] =
        [("CP949", EUC_KR), ("UTF-16", UTF_16LE), ("UTF-16", UTF_16BE), ("Latin-1", WINDOWS_1252)];
    let is_plain = file.bytes.is_ascii() && !file.bytes.contains(&0);
    encodings.into_iter().filter(move |_| !is_plain).filter_map(|(name, encoding)| {
        let (text, had_errors) = encoding.decode_with_bom_removal(&file.bytes);
        (!had_errors).then(|| (name, text.into_owned()))
    })
}

pub fn encoding_of_expected(mismatch: &Mismatch) -> Vec<Reading> {
    let file = &mismatch.expected.name;
    let reading = |(encoding, text)| Reading {
        change: Change::Expected(text),
        hint: text!(
            "The output is right if {file} is read as {encoding}. Save that file as UTF-8.",
            "{file}을(를) {encoding}(으)로 읽으면 출력이 맞습니다. 그 파일을 UTF-8로 저장하세요."
        ),
    };
    decodings(mismatch.expected).map(reading).collect()
}

pub fn encoding_of_output(mismatch: &Mismatch) -> Vec<Reading> {
    let foreign = mismatch.output.bytes.split(u8::is_ascii).find(|run| !run.is_empty());
    let is_in = |bytes: &[u8]| foreign.is_some_and(|run| memmem::find(bytes, run).is_some());
    let file = &mismatch.input.name;
    let advice = if is_in(mismatch.code.text.as_bytes()) {
        text!(
            "The source holds the same bytes: save it as UTF-8.",
            "소스에 같은 바이트가 들어 있습니다. 소스를 UTF-8로 저장하세요."
        )
    } else if is_in(&mismatch.input.bytes) {
        text!(
            "{file} holds the same bytes: save it as UTF-8.",
            "{file}에 같은 바이트가 들어 있습니다. 그 파일을 UTF-8로 저장하세요."
        )
    } else {
        text!("A judge expects UTF-8.", "채점 서버에는 UTF-8로 출력해야 합니다.")
    };
    let reading = |(encoding, text)| Reading {
        change: Change::Output(text),
        hint: text!(
            "The output is right if it is read as {encoding}. {advice}",
            "출력을 {encoding}(으)로 읽으면 맞습니다. {advice}",
            advice = advice
        ),
    };
    decodings(mismatch.output).map(reading).collect()
}

/// With plain spaces for the invisible characters that take room, and with none of them at all.
fn made_visible(text: &str) -> [String; 2] {
    let spaced = text.replace(|letter: char| is_invisible(letter) && letter.is_whitespace(), " ");
    [spaced.replace(is_invisible, ""), text.replace(is_invisible, "")]
}

pub fn invisible_in_expected(mismatch: &Mismatch) -> Vec<Reading> {
    let Some(found) = mismatch.expected.first_invisible() else { return Vec::new() };
    let (file, line) = (&mismatch.expected.name, found.line);
    let reading = |text| Reading {
        change: Change::Expected(text),
        hint: text!(
            "Line {line} of {file} has an invisible character, {character}. The output is right but for such characters: type that line again.",
            "{file}의 {line}번째 줄에 보이지 않는 문자 {character}이(가) 있습니다. 이런 문자만 빼면 출력이 맞으니 그 줄을 다시 입력하세요.",
            character = found.name()
        ),
    };
    made_visible(mismatch.expected.text()).map(reading).into()
}

pub fn invisible_in_output(mismatch: &Mismatch) -> Vec<Reading> {
    let Some(found) = mismatch.output.first_invisible() else { return Vec::new() };
    // The remark on the input file says where this one came from.
    if mismatch.input.text().contains(found.character) {
        return Vec::new();
    }
    let line = found.line;
    let reading = |text| Reading {
        change: Change::Output(text),
        hint: text!(
            "Line {line} of the output has an invisible character, {character}. The output is right but for such characters.",
            "출력의 {line}번째 줄에 보이지 않는 문자 {character}이(가) 있습니다. 이런 문자만 빼면 출력이 맞습니다.",
            character = found.name()
        ),
    };
    made_visible(mismatch.output.text()).map(reading).into()
}

pub fn line_ends(mismatch: &Mismatch) -> Vec<Reading> {
    if !mismatch.comparison.is_literal() || !mismatch.expected.text().contains("\r\n") {
        return Vec::new();
    }
    let file = &mismatch.expected.name;
    vec![Reading {
        change: Change::Expected(mismatch.expected.text().replace("\r\n", "\n")),
        hint: text!(
            "Only the line endings differ: {file} has CRLF, which this comparison does not ignore. Save it with LF.",
            "줄바꿈 문자만 다릅니다. {file}의 줄바꿈은 CRLF인데 이 비교 방식은 그 차이도 따집니다. LF로 저장하세요."
        ),
    }]
}

pub fn letter_case(mismatch: &Mismatch) -> Vec<Reading> {
    vec![Reading {
        change: Change::Comparison(Comparison { ignores_case: true, ..mismatch.comparison }),
        hint: text!(
            "Only letter case differs. Copy the statement's spelling or, if the problem accepts either case, add --ignore-case.",
            "대소문자만 다릅니다. 문제에 적힌 대로 출력하세요. 대소문자를 가리지 않는 문제라면 --ignore-case를 붙이세요."
        ),
    }]
}
