/// Games that are sown and won alike, and so share an engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Family {
    Kalah,
}
