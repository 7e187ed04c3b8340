//! The line between the bot and Discord: its speed, its outages and its encryption.

use std::{
    io,
    net::SocketAddr,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::serve::Listener;
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::{Mutex, watch},
};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{ServerConfig, crypto::ring},
    server::TlsStream,
};
use tokio_util::either::Either;

/// Connections take turns of this many bytes.
const TURN: usize = 4096;

/// A lasting fault of the whole service.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outage {
    /// Every REST request is answered 503, while the gateway stays up.
    Unavailable,
    /// Cloudflare answers every request with a 403: its error 40333, or else a page.
    Blocked { as_json: bool },
    /// Nothing passes either way, and no connection is closed.
    Silence,
    /// Cloudflare answers every request with a page and a `Retry-After` of this long.
    Ban(Duration),
}

#[derive(Default)]
pub(super) struct Line {
    pub outage: watch::Sender<Option<(Outage, Instant)>>,
    /// When the bytes sent so far will have got through.
    busy_until: Mutex<Option<Instant>>,
}

impl Line {
    pub fn outage(&self) -> Option<(Outage, Instant)> {
        let is_over = |&(outage, since): &(_, Instant)| matches!(outage, Outage::Ban(length) if since.elapsed() >= length);
        self.outage.borrow().filter(|outage| !is_over(outage))
    }

    /// Waits out a silence, and says whether there was one.
    pub async fn until_audible(&self) -> bool {
        let is_silent = |outage: &Option<_>| matches!(outage, Some((Outage::Silence, _)));
        let was_silent = is_silent(&self.outage.borrow());
        let _ = self.outage.subscribe().wait_for(|outage| !is_silent(outage)).await.is_ok();
        was_silent
    }

    /// Takes as long as `bytes` would on an upload that all connections share.
    pub async fn carry(&self, bytes: usize, bits_a_second: u64) {
        for sent in (0..bytes).step_by(TURN) {
            let bits = 8 * TURN.min(bytes - sent);
            let mut busy_until = self.busy_until.lock().await;
            // The timer's own lateness is not the line's.
            let idle_since = Instant::now() - Duration::from_millis(5);
            let from = busy_until.map_or(idle_since, |until| until.max(idle_since));
            let until = from + Duration::from_secs_f64(bits as f64 / bits_a_second as f64);
            *busy_until = Some(until);
            tokio::time::sleep_until(until.into()).await;
        }
    }
}

/// A new certificate authority as PEM, and a server for 127.0.0.1 that it vouches for.
pub(super) fn certify() -> (String, TlsAcceptor) {
    let key = || KeyPair::generate().expect("a key");
    let mut authority = CertificateParams::default();
    authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    let authority = CertifiedIssuer::self_signed(authority, key()).expect("an authority");
    let (server, key) = (CertificateParams::new(["127.0.0.1".to_owned()]).expect("a name"), key());
    let certificate = server.signed_by(&key, &authority).expect("a certificate");
    #[allow(deprecated, reason = "ring is the provider that reqwest gives the bot")]
    let config = ServerConfig::builder_with_provider(ring::default_provider().into())
        .with_safe_default_protocol_versions()
        .expect("ring has the usual versions")
        .with_no_client_auth()
        .with_single_cert(vec![certificate.into()], key.into())
        .expect("a matching key");
    (authority.pem(), Arc::new(config).into())
}

pub(super) type Stream = Either<TcpStream, TlsStream<TcpStream>>;

/// A port that speaks TLS if it has an acceptor.
pub(super) struct Port(pub TcpListener, pub Option<TlsAcceptor>);

impl Listener for Port {
    type Io = Stream;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Stream, SocketAddr) {
        loop {
            let Ok((stream, address)) = self.0.accept().await else { continue };
            let _ = stream.set_nodelay(true);
            let Some(tls) = &self.1 else { return (Either::Left(stream), address) };
            if let Ok(stream) = tls.accept(stream).await {
                return (Either::Right(stream), address);
            }
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.0.local_addr()
    }
}
