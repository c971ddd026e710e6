//! Keeps a watch's connection open, and sends it each change.

use std::time::Duration;

use bytes::Bytes;
use futures_util::StreamExt;
use futures_util::stream::{self, BoxStream};
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::Instant;

use super::api::Watch;
use super::host::ClusterHost;
use crate::azure::rules::armlet::CONTENDED;
use crate::azure::{ArmError, Result};

/// How often a watch asks whether its world has changed.
const TICK: Duration = Duration::from_millis(50);
const MAX_WATCHES: usize = 1024;

static OPEN: Semaphore = Semaphore::const_new(MAX_WATCHES);

/// An open watch. It works only while its client reads, so a slow client costs no memory.
pub struct Watcher {
    host: ClusterHost,
    watch: Watch,
    end: Instant,
    /// The world's, at the last look.
    revision: Option<u64>,
    _permit: SemaphorePermit<'static>,
}

impl Watcher {
    /// The rest of a watch's reply.
    pub fn stream(host: ClusterHost, watch: Watch) -> Result<BoxStream<'static, Bytes>> {
        let permit = OPEN.try_acquire().map_err(|_| {
            let message = format!("armlet already has its limit of {MAX_WATCHES} watches open");
            ArmError::new(429, "TooManyRequests", message).header("retry-after", 1)
        })?;
        let watcher = Self { host, end: Instant::now() + watch.life, watch, revision: None, _permit: permit };
        Ok(stream::unfold(watcher, Self::next).boxed())
    }

    /// The next events, or `None` once the time is up or the cluster has gone.
    async fn next(mut self) -> Option<(Bytes, Self)> {
        loop {
            tokio::time::sleep_until(self.end.min(Instant::now() + TICK)).await;
            let tenant = &self.host.tenant;
            // A world that was reset or deleted has left its server.
            if self.watch.is_over || Instant::now() >= self.end || tenant.world().commons().is_none() {
                return None;
            }
            if tenant.is_scripted() || self.has_news() {
                let events;
                (events, self) = tokio::task::spawn_blocking(move || (self.look(), self)).await.ok()?;
                if !events.as_ref()?.is_empty() {
                    return Some((events?.into(), self));
                }
            }
        }
    }

    fn has_news(&self) -> bool {
        self.revision != Some(self.host.tenant.world().revision()) || self.host.is_overdue()
    }

    /// The events since the last look, or `None` if the cluster has gone.
    fn look(&mut self) -> Option<String> {
        self.host.tenant.run_due_events();
        if !self.has_news() {
            return Some(String::new());
        }
        self.revision = Some(self.host.tenant.world().revision());
        // A look whose commit fails has seen changes that never came to be.
        let mut watch = self.watch.clone();
        match self.host.enter(false, |store| watch.next(store)) {
            Ok(looked) => {
                self.watch = watch;
                looked.map(|(events, _)| events)
            }
            // It had to catch up first, and what was due needs another subscription. A request would be retried.
            Err(error) if error.rule.as_deref() == Some(CONTENDED.id) => {
                self.revision = None;
                Some(String::new())
            }
            Err(error) => Some(self.watch.fail(&error)),
        }
    }
}
