//! One POST and its answer, with every read bounded in size and time.

use crate::base::text::Text;
use crate::base::units::Bytes;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

const LARGEST_BODY: Bytes = Bytes::mb(64);
const LARGEST_HEAD: u64 = 32 * 1024;
const TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Refusal {
    pub status: &'static str,
    /// The terminal shows it in the user's language, and the sender gets it in English.
    pub reason: Text,
}

impl Refusal {
    pub fn new(status: &'static str, reason: Text) -> Self {
        Self { status, reason }
    }

    pub fn bad_request(reason: Text) -> Self {
        Self::new("400 Bad Request", reason)
    }

    fn too_large() -> Self {
        Self::new(
            "413 Content Too Large",
            text!("the request is larger than {LARGEST_BODY}", "요청이 {LARGEST_BODY}보다 큽니다"),
        )
    }
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::bad_request(text!(
            "the request was cut short: {cause}",
            "요청이 중간에 끊겼습니다: {cause}",
            cause = Text::from(&error)
        ))
    }
}

/// `None` for a connection that says nothing.
pub fn read_body(mut stream: &TcpStream) -> Result<Option<Vec<u8>>, Refusal> {
    stream.set_read_timeout(Some(TIMEOUT))?;
    let mut reader = BufReader::new(stream);
    if !reader.fill_buf().is_ok_and(|start| !start.is_empty()) {
        return Ok(None);
    }
    let mut head = Vec::new();
    let mut bounded = reader.by_ref().take(LARGEST_HEAD);
    while bounded.read_until(b'\n', &mut head)? > "\r\n".len() {}
    let mut headers = [httparse::EMPTY_HEADER; 64];
    let mut request = httparse::Request::new(&mut headers);
    if !request.parse(&head).is_ok_and(|status| status.is_complete()) {
        return Err(Refusal::bad_request(text!(
            "that is not an HTTP request",
            "HTTP 요청이 아닙니다"
        )));
    }
    let header = |name: &str| {
        let found = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
        found.map(|header| String::from_utf8_lossy(header.value).to_ascii_lowercase())
    };
    // Any web page can POST to localhost, but its browser always says which page it was.
    let is_extension = |origin: &str| {
        origin.split_once("://").is_some_and(|(scheme, _)| scheme.ends_with("-extension"))
    };
    if let Some(origin) = header("origin").filter(|origin| !is_extension(origin)) {
        return Err(Refusal::new(
            "403 Forbidden",
            text!(
                "it came from the web page {origin}",
                "확장 프로그램이 아니라 웹 페이지 {origin}에서 온 요청입니다"
            ),
        ));
    }
    if request.method != Some("POST") {
        return Err(Refusal::new(
            "405 Method Not Allowed",
            text!("only POST is accepted", "POST 요청만 받습니다"),
        ));
    }
    let length = header("content-length").map(|length| length.parse::<u64>()).transpose().map_err(
        |error| Refusal::bad_request(text!("{error}", "Content-Length가 올바른 수가 아닙니다")),
    )?;
    if length.is_some_and(|length| length > LARGEST_BODY.0) {
        return Err(Refusal::too_large());
    }
    if header("expect").is_some() {
        stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n")?;
    }
    let mut body = Vec::new();
    if header("transfer-encoding").is_some() {
        read_chunks(&mut reader, &mut body)?;
    } else {
        reader.take(length.unwrap_or(0)).read_to_end(&mut body)?;
    }
    Ok(Some(body))
}

fn read_chunks(reader: &mut impl BufRead, body: &mut Vec<u8>) -> Result<(), Refusal> {
    loop {
        let mut line = Vec::new();
        reader.take(LARGEST_HEAD).read_until(b'\n', &mut line)?;
        match httparse::parse_chunk_size(&line) {
            Ok(httparse::Status::Complete((_, 0))) => return Ok(()),
            Ok(httparse::Status::Complete((_, size)))
                if size <= LARGEST_BODY.0 - body.len() as u64 =>
            {
                reader.take(size).read_to_end(body)?;
                reader.read_exact(&mut [0; "\r\n".len()])?;
            }
            Ok(httparse::Status::Complete(_)) => return Err(Refusal::too_large()),
            _ => {
                return Err(Refusal::bad_request(text!(
                    "the request has a broken chunk",
                    "요청의 일부(chunk)가 깨져 있습니다"
                )));
            }
        }
    }
}

pub fn respond(mut stream: &TcpStream, refusal: Option<Refusal>) {
    let Refusal { status, reason } = refusal.unwrap_or(Refusal::new("200 OK", Text::verbatim("")));
    let reason = reason.en;
    let headers = format!(
        "Content-Type: text/plain; charset=utf-8\r\nContent-Length: {}\r\nConnection: close",
        reason.len()
    );
    let _ = write!(stream, "HTTP/1.1 {status}\r\n{headers}\r\n\r\n{reason}");
    let _ = stream.shutdown(Shutdown::Write);
    // Closing with bytes unread would reset the connection before the sender has read its answer.
    let began = Instant::now();
    while began.elapsed() < TIMEOUT && matches!(stream.read(&mut [0; 64 * 1024]), Ok(1..)) {}
}
