//! Messages between ojkit and its helper: a length, a value, and open files alongside.

use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};
use serde::{Serialize, de::DeserializeOwned};
use std::io::{self, ErrorKind, IoSlice, IoSliceMut, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;

const HEADER: usize = size_of::<u32>();
const FILE_SPACE: usize = rustix::cmsg_space!(ScmRights(3));

pub fn send(
    mut socket: &UnixStream,
    value: &impl Serialize,
    files: &[BorrowedFd],
) -> io::Result<()> {
    let mut frame = postcard::to_extend(value, vec![0; HEADER]).map_err(io::Error::other)?;
    let length = (frame.len() - HEADER) as u32;
    frame[..HEADER].copy_from_slice(&length.to_ne_bytes());

    let mut space = [MaybeUninit::uninit(); FILE_SPACE];
    let mut alongside = SendAncillaryBuffer::new(&mut space);
    if !files.is_empty() {
        alongside.push(SendAncillaryMessage::ScmRights(files));
    }
    let sent = rustix::io::retry_on_intr(|| {
        sendmsg(socket, &[IoSlice::new(&frame)], &mut alongside, SendFlags::empty())
    })?;
    socket.write_all(&frame[sent..])
}

/// A timeout or a signal is reported only before a message begins, so the call can be repeated.
pub fn receive<T: DeserializeOwned>(socket: &UnixStream) -> io::Result<(T, Vec<OwnedFd>)> {
    let mut header = [0; HEADER];
    let mut space = [MaybeUninit::uninit(); FILE_SPACE];
    let mut alongside = RecvAncillaryBuffer::new(&mut space);
    let got =
        recvmsg(socket, &mut [IoSliceMut::new(&mut header)], &mut alongside, RecvFlags::empty())?;
    let mut files = Vec::new();
    for message in alongside.drain() {
        if let RecvAncillaryMessage::ScmRights(received) = message {
            files.extend(received);
        }
    }
    for file in &files {
        rustix::io::fcntl_setfd(file, rustix::io::FdFlags::CLOEXEC)?;
    }
    read_rest(socket, &mut header[got.bytes..])?;
    let mut body = vec![0; u32::from_ne_bytes(header) as usize];
    read_rest(socket, &mut body)?;
    Ok((postcard::from_bytes(&body).map_err(io::Error::other)?, files))
}

fn read_rest(mut socket: &UnixStream, mut rest: &mut [u8]) -> io::Result<()> {
    while !rest.is_empty() {
        match socket.read(rest) {
            Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
            Ok(count) => rest = &mut rest[count..],
            Err(error)
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}
