//! A zip as `-d`.

use crate::support::{Desk, Outcome, Running, cp949};
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const CASE: [(&str, &str); 2] = [("1.in", "21\n"), ("1.out", "42\n")];
/// Where the fields are in an entry of the zip's central directory.
const FLAGS: usize = 8;
const METHOD: usize = 10;
const CHECKSUM: usize = 16;
const SIZE: usize = 24;

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        let method =
            if text.is_empty() { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        zip.start_file(name, SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Changes a field of the first entry.
fn with_field(mut zip: Vec<u8>, offset: usize, value: &[u8]) -> Vec<u8> {
    let start = memchr::memmem::find(&zip, b"PK\x01\x02").unwrap() + offset;
    zip[start..start + value.len()].copy_from_slice(value);
    zip
}

fn judge(desk: &Desk, zip: impl AsRef<[u8]>) -> Outcome {
    desk.write("data.zip", zip).fixture("right/double.rs", "a.rs").json("test a.rs -d data.zip")
}

#[test]
fn a_zipped_folder_is_judged_as_the_folder_and_a_new_zip_is_read_anew() {
    let desk = Desk::new();
    let files = [("d/1.in", "1"), ("d\\1.out", "2"), ("__MACOSX/d/._1.in", "x"), (".DS_Store", "")];
    assert_eq!(judge(&desk, zipped(&files)).is("AC").cases("name"), ["1"]);
    judge(&desk, zipped(&[("d/1.in", "1"), ("d/1.out", "3")])).is("WA");
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 2);
}

#[test]
fn names_from_korean_windows_are_read() {
    let mut zip = zipped(&[("EEEE IIII 1.txt", "21"), ("EEEE OOOO 1.txt", "42")]);
    for (stand_in, word) in [("EEEE", "예제"), ("IIII", "입력"), ("OOOO", "출력")] {
        while let Some(start) = memchr::memmem::find(&zip, stand_in.as_bytes()) {
            zip[start..start + 4].copy_from_slice(&cp949(word));
        }
    }
    assert_eq!(judge(&Desk::new(), zip).is("AC").cases("name"), ["예제-1"]);
}

#[test]
fn no_entry_leaves_its_folder() {
    let desk = Desk::new();
    let absolute = desk.path("left.in").display().to_string();
    for name in ["../left.in", "a/../../left.in", "..\\left.in", &absolute] {
        judge(&desk, zipped(&[CASE[0], CASE[1], (name, "1")])).refuses("outside its folder");
    }
    assert!(!desk.path("left.in").exists());
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.add_symlink("1.in", "../a.rs", SimpleFileOptions::default()).unwrap();
    judge(&desk, zip.finish().unwrap().into_inner()).refuses("1.in is a link");
}

#[test]
fn a_zip_that_cannot_be_read_is_refused_with_the_cause() {
    let (desk, zip) = (Desk::new(), zipped(&CASE));
    for (zip, cause) in [
        (Vec::new(), "is not a zip"),
        (zip[..zip.len() / 2].to_vec(), "damaged"),
        (with_field(zip.clone(), CHECKSUM, &[0; 4]), "damaged"),
        (with_field(zip.clone(), FLAGS, &[1]), "needs a password"),
        (with_field(zip.clone(), METHOD, &[14]), "other than Deflate"),
        (zipped(&[("a.txt", "1"), ("b.txt", "2")]), "a.txt, b.txt"),
    ] {
        judge(&desk, zip).refuses(cause).warns("data.zip");
    }
}

#[test]
fn a_zip_past_the_limits_is_refused_even_if_it_understates_its_size() {
    let desk = Desk::new();
    judge(&desk, with_field(zipped(&CASE), SIZE, &2_000_000_000_u32.to_le_bytes()))
        .refuses("more than 1024 MB");
    let large = zipped(&[("1.in", &"1".repeat(1 << 20)), CASE[1]]);
    judge(&desk, with_field(large, SIZE, &3_u32.to_le_bytes())).refuses("damaged");
    let names: Vec<_> = (0..50_001).map(|number| format!("{number}.in")).collect();
    let files: Vec<_> = names.iter().map(|name| (name.as_str(), "")).collect();
    judge(&desk, zipped(&files)).refuses("more than 50000 files");
}

#[test]
fn a_changed_zip_starts_a_round_of_watch() {
    let desk = Desk::new();
    desk.write("data.zip", zipped(&CASE)).fixture("right/double.rs", "a.rs");
    let ojkit = Running::start(&desk, "test a.rs -d data.zip --watch --format json");
    ojkit.wait_for("\"verdict\":\"AC\"");
    desk.write("data.zip", zipped(&[CASE[0], ("1.out", "420\n")]));
    ojkit.wait_for("\"verdict\":\"WA\"");
}
