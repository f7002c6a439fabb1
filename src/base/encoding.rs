//! Text as people and Windows save it.

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use std::borrow::Cow;

/// The encoding of a file that starts with `head`, unless it needs no decoding: that is UTF-8
/// without a BOM, and whatever cannot be told.
pub fn detect(head: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(head) {
        return Some(encoding);
    }
    if memchr::memchr(0, head).is_some() {
        // Mostly ASCII in UTF-16 has a zero in every other byte, and few elsewhere.
        let zeros =
            |side: usize| head.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
        let is_padding =
            |side: usize| 4 * zeros(side) > head.len() && 8 * zeros(1 - side) < zeros(side);
        return [(1, UTF_16LE), (0, UTF_16BE)]
            .into_iter()
            .find(|(side, _)| is_padding(*side))
            .map(|(_, found)| found);
    }
    // An error with no length is a letter cut by the end of `head`.
    let is_utf8 = str::from_utf8(head).err().is_none_or(|error| error.error_len().is_none());
    (!is_utf8 && is_cp949(head)).then_some(EUC_KR)
}

/// Other legacy encodings can decode as CP949 by chance, but not to the letters in everyday use,
/// whose bytes are both above 0xA0.
fn is_cp949(head: &[u8]) -> bool {
    let (text, _) = EUC_KR.decode_without_bom_handling(head);
    let text = text.strip_suffix('\u{fffd}').unwrap_or(&text);
    let letters = text.chars().filter(|character| !character.is_ascii()).count();
    !text.contains('\u{fffd}') && 2 * head.iter().filter(|&&byte| byte > 0xa0).count() > 3 * letters
}

/// Bytes that are no known text become U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    detect(bytes).unwrap_or(UTF_8).decode(bytes).0
}

/// As Korean users know it.
pub fn name(encoding: &'static Encoding) -> &'static str {
    match encoding {
        _ if encoding == EUC_KR => "CP949",
        _ if encoding == UTF_8 => "UTF-8 with a BOM",
        _ => encoding.name(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saved_text_is_recognised_and_other_bytes_are_not() {
        for saved in [
            &b"\xef\xbb\xbf8 \xed\x80\xb8"[..],
            b"8 \xc4\xfd",
            b"\xff\xfe8\0 \0\x38\xd0",
            b"8\0 \0\x38\xd0",
        ] {
            assert_eq!(decode(saved), "8 퀸");
        }
        for other in [&b"caf\xe9s\n"[..], b"\0\0\0\0", b"8 \xed\x80", b"\x81\x81\x81\x81\n"] {
            assert_eq!(detect(other), None, "{other:?}");
        }
    }
}
