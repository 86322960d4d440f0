//! A short stand-in for a long text.

/// The 64-bit FNV-1a hash of `text`, in hexadecimal. It catches accidents, not forgery.
///
/// Stored shards hold digests, so unlike the standard library's hasher this can never change.
pub fn digest(text: &str) -> String {
    const BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;
    let hash = text.bytes().fold(BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME));
    format!("{hash:016x}")
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_gives_the_published_values() {
        assert_eq!(["a", "foobar"].map(super::digest), ["af63dc4c8601ec8c", "85944171f73967e8"]);
    }
}
