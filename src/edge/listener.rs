//! The accept loop.

use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::Options;
use super::connection::{App, Edge, Session};

/// Connections past the limit that are still told why. Any more are dropped unanswered.
const REFUSALS: usize = 256;

/// Serves `service` until `shutdown`, then gives requests in flight a moment to finish.
pub async fn listen(listener: TcpListener, service: impl App, options: Options, shutdown: CancellationToken) {
    let limits = options.limits;
    let edge = Arc::new(Edge::new(options));
    let mut sessions = JoinSet::new();
    loop {
        let accepted = tokio::select! {
            biased;
            () = shutdown.cancelled() => break,
            Some(_) = sessions.join_next() => continue,
            accepted = listener.accept() => accepted,
        };
        match accepted {
            Ok((stream, _)) if sessions.len() < limits.connections + REFUSALS => {
                let session = Session {
                    edge: Arc::clone(&edge),
                    service: service.clone(),
                    full: sessions.len() >= limits.connections,
                    // A token of its own, or every connection would take the same lock at every poll.
                    shutdown: shutdown.child_token(),
                };
                sessions.spawn(session.run(stream));
            }
            Ok(_) => {}
            // Most likely out of file descriptors, which only a connection that ends can mend.
            Err(_) => tokio::time::sleep(Duration::from_millis(20)).await,
        }
    }
    drop(listener);
    let _ = tokio::time::timeout(limits.grace, async { while sessions.join_next().await.is_some() {} }).await;
    sessions.shutdown().await;
}
