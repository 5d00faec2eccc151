//! Reading a connection a little at a time.
//!
//! hyper doubles its buffer whenever a read fills it, and reads a body ahead of the handler. Small
//! reads keep both within what a connection is budgeted.

use std::{
    io,
    pin::Pin,
    task::{Context, Poll, ready},
};

use tokio::{
    io::{AsyncRead, ReadBuf},
    net::tcp::ReadHalf,
};

use super::idle_timer::Patience;

/// Half of hyper's first buffer.
const MOST: usize = 4096;

pub(super) struct Reader<'a> {
    stream: ReadHalf<'a>,
    patience: Patience,
}

impl<'a> Reader<'a> {
    /// It tells `patience` of each read.
    pub(super) fn new(stream: ReadHalf<'a>, patience: Patience) -> Self {
        Self { stream, patience }
    }
}

impl AsyncRead for Reader<'_> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        ready!(self.stream.as_ref().poll_read_ready(context))?;
        let mut part = ReadBuf::new(buffer.initialize_unfilled_to(MOST.min(buffer.remaining())));
        ready!(Pin::new(&mut self.stream).poll_read(context, &mut part))?;
        let length = part.filled().len();
        buffer.advance(length);
        self.patience.hear();
        Poll::Ready(Ok(()))
    }
}
