//! The budget for answers that their callers have yet to read.
//!
//! A large answer borrows its size until the last byte has gone to the socket. When a new one does
//! not fit, the oldest make way: their connections are dropped. So callers who never read cannot
//! keep others out. An answer is safe for its first seconds, and a new one is refused instead.

use std::{
    collections::BTreeMap,
    future::ready,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    body::{Body, Bytes, HttpBody},
    response::Response,
};
use futures_util::StreamExt;
use http_body_util::BodyExt;
use parking_lot::Mutex;

use super::Peer;
use crate::{http::wire::Problem, service::Client};

/// An answer or an event up to this size is part of what a connection costs.
const SMALL_ANSWER: usize = 8 * 1024;

/// How long an answer cannot be made to give way.
const SAFE_FOR: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub(crate) struct Answers {
    budget: usize,
    ledger: Arc<Mutex<Ledger>>,
}

/// Whom an answer is for.
#[derive(Clone)]
pub(super) struct Reader {
    pub(super) client: Client,
    pub(super) peer: Arc<Peer>,
}

#[derive(Default)]
struct Ledger {
    /// By number, and so oldest first.
    loans: BTreeMap<u64, Loan>,
    next_number: u64,
}

struct Loan {
    bytes: usize,
    since: Instant,
    reader: Reader,
}

/// An answer's bytes, whose loan ends when hyper drops them.
struct Lent {
    data: Bytes,
    number: u64,
    ledger: Arc<Mutex<Ledger>>,
}

impl Answers {
    pub(crate) fn new(budget: usize) -> Self {
        Self {
            budget,
            ledger: Arc::default(),
        }
    }

    pub(super) fn is_small(response: &Response) -> bool {
        let most = response.body().size_hint().upper();
        most.is_some_and(|bytes| bytes <= SMALL_ANSWER as u64)
    }

    /// The response, with its body counted. A stream ends at an event for which there is no room.
    pub(super) async fn count(
        &self,
        response: Response,
        reader: Reader,
    ) -> Result<Response, Problem> {
        let (head, body) = response.into_parts();
        let body = if body.size_hint().exact().is_some() {
            let data = body.collect().await.map_err(Problem::internal)?.to_bytes();
            Body::from(self.lend(data, &reader).ok_or_else(Problem::answers_full)?)
        } else {
            let answers = self.clone();
            Body::from_stream(body.into_data_stream().scan((), move |(), event| {
                ready(event.map(|data| answers.lend(data, &reader)).transpose())
            }))
        };
        Ok(Response::from_parts(head, body))
    }

    /// One client may hold half of the budget.
    fn lend(&self, data: Bytes, reader: &Reader) -> Option<Bytes> {
        let bytes = data.len();
        if bytes <= SMALL_ANSWER {
            return Some(data);
        }
        let mut ledger = self.ledger.lock();
        let is_own = |loan: &Loan| loan.reader.client.is(&reader.client);
        let fits = ledger.make_room(bytes, self.budget / 2, is_own)
            && ledger.make_room(bytes, self.budget, |_| true);
        fits.then(|| {
            let number = ledger.next_number;
            let (since, reader) = (Instant::now(), reader.clone());
            ledger.loans.insert(
                number,
                Loan {
                    bytes,
                    since,
                    reader,
                },
            );
            ledger.next_number += 1;
            let ledger = self.ledger.clone();
            Bytes::from_owner(Lent {
                data,
                number,
                ledger,
            })
        })
    }
}

impl Ledger {
    /// Ends loans that `count`, oldest first, until `bytes` more keep those within `most`. Says
    /// whether they then do. An answer that is larger than `most` fits alone.
    fn make_room(&mut self, bytes: usize, most: usize, count: impl Fn(&Loan) -> bool) -> bool {
        let counted = self.loans.values().filter(|loan| count(loan));
        let mut held: usize = counted.map(|loan| loan.bytes).sum();
        let is_due = |_: &u64, loan: &mut Loan| count(loan) && loan.since.elapsed() >= SAFE_FOR;
        let mut due = self.loans.extract_if(.., is_due);
        while held > 0 && held + bytes > most {
            let Some((_, loan)) = due.next() else {
                return false;
            };
            loan.reader.peer.cut_off();
            held -= loan.bytes;
        }
        true
    }
}

impl AsRef<[u8]> for Lent {
    fn as_ref(&self) -> &[u8] {
        &self.data
    }
}

impl Drop for Lent {
    fn drop(&mut self) {
        self.ledger.lock().loans.remove(&self.number);
    }
}
