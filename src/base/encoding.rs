//! Text as people and Windows save it.

use super::text::Text;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{DecoderResult, EUC_KR, Encoding, UTF_8};
use std::borrow::Cow;

/// The encoding of a whole file, if it has a BOM or is CP949. Any other is used as it is.
pub fn detect(bytes: &[u8]) -> Option<&'static Encoding> {
    detect_from_head(bytes, true)
}

/// As [`detect`], from a file's first bytes, which may end in the middle of a letter.
pub fn detect_from_head(head: &[u8], is_whole_file: bool) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(head) {
        return Some(encoding);
    }
    let is_binary = memchr::memchr(0, head).is_some();
    // An error with no length is a letter cut by the end of `head`.
    let is_utf8 = str::from_utf8(head).err().is_none_or(|error| error.error_len().is_none());
    if is_binary || is_utf8 {
        return None;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(head, is_whole_file);
    let guess = detector.guess(Some(b"kr"), Utf8Detection::Deny);
    // With that hint, CP949 is also the guess for bytes that are no text at all.
    (guess == EUC_KR && decodes_as_cp949(head, is_whole_file)).then_some(EUC_KR)
}

fn decodes_as_cp949(head: &[u8], is_whole_file: bool) -> bool {
    // Two bytes become at most three in UTF-8.
    let mut text = String::with_capacity(2 * head.len() + 8);
    let mut decoder = EUC_KR.new_decoder_without_bom_handling();
    let (result, _) = decoder.decode_to_string_without_replacement(head, &mut text, is_whole_file);
    result == DecoderResult::InputEmpty
}

/// Bytes that are no known text become U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    detect(bytes).unwrap_or(UTF_8).decode(bytes).0
}

/// As Korean users know it.
pub fn name(encoding: &'static Encoding) -> Text {
    if encoding == EUC_KR {
        Text::verbatim("CP949")
    } else if encoding == UTF_8 {
        text!("UTF-8 with a BOM", "BOM이 있는 UTF-8")
    } else {
        Text::verbatim(encoding.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bom_names_the_encoding() {
        for saved in [
            &b"\xef\xbb\xbf8 \xed\x80\xb8"[..],
            b"\xff\xfe8\0 \0\x38\xd0",
            b"\xfe\xff\x008\0 \xd0\x38",
        ] {
            assert_eq!(decode(saved), "8 퀸");
        }
    }

    #[test]
    fn a_word_or_two_of_cp949_is_enough() {
        let texts = [
            "8 퀸",
            "예\n",
            "아니오\n",
            "가능",
            "불가능\n",
            "홀수\n짝수\n",
            "int n; // 입력\n",
            "print('안녕')\n",
            "# 합\n",
            "똠방각하\n",
        ];
        let misread: Vec<_> =
            texts.into_iter().filter(|text| decode(&EUC_KR.encode(text).0) != *text).collect();
        assert!(misread.is_empty(), "{misread:?}");
    }

    #[test]
    fn latin_1_is_not_taken_for_cp949() {
        let texts = [
            "cafés\n",
            "café\n",
            "Müller\n",
            "// Die Größe für das Feld\n",
            "señor\n",
            "// naïve\n",
            "São Paulo\n",
            "// a ação não é\n",
            "Ångström\n",
            "© 2020\n",
        ];
        let is_misread = |text: &&str| detect(&encoding_rs::WINDOWS_1252.encode(text).0).is_some();
        let misread: Vec<_> = texts.into_iter().filter(is_misread).collect();
        assert!(misread.is_empty(), "{misread:?}");
    }

    #[test]
    fn a_head_may_end_inside_a_letter() {
        let saved = EUC_KR.encode("여왕의 수").0;
        assert_eq!(detect_from_head(&saved[..saved.len() - 1], false), Some(EUC_KR));
    }

    #[test]
    fn other_bytes_are_left_as_they_are() {
        for other in [&b"\0\0\0\0"[..], b"8\0 \0\x38\xd0", b"8 \xed\x80", b"\xff\x80\n", b"\xff\n"]
        {
            assert_eq!(detect(other), None, "{other:?}");
        }
    }
}
