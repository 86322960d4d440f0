//! Whom a request counts against.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;

/// An IPv4 address, or an IPv6 network of the size that one home is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Visitor(IpAddr);

impl Visitor {
    /// The sender of a request that came from `peer`.
    ///
    /// Each proxy adds its client's address to the end of `X-Forwarded-For`. Anyone can write the
    /// rest, so the list is read backwards, and only for as long as its writers are trusted.
    pub(crate) fn of(peer: IpAddr, headers: &HeaderMap, trusted_proxies: &[IpAddr]) -> Self {
        let lines = headers.get_all("x-forwarded-for").iter();
        let entries = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
        let mut clients = entries.rev().map_while(address);
        let mut sender = peer.to_canonical();
        while trusted_proxies.iter().any(|proxy| proxy.to_canonical() == sender)
            && let Some(client) = clients.next()
        {
            sender = client.to_canonical();
        }
        Self(match sender {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            IpAddr::V4(_) => sender,
        })
    }
}

/// Some proxies add the client's port.
fn address(entry: &[u8]) -> Option<IpAddr> {
    let entry = str::from_utf8(entry).ok()?.trim();
    entry.parse().or_else(|_| entry.parse().map(|socket: SocketAddr| socket.ip())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn visitor(peer: &str, lines: &[&str]) -> String {
        let mut headers = HeaderMap::new();
        for line in lines {
            headers.append("x-forwarded-for", line.as_bytes().try_into().unwrap());
        }
        let proxies = ["127.0.0.1", "10.0.0.2"].map(|proxy| proxy.parse().unwrap());
        Visitor::of(peer.parse().unwrap(), &headers, &proxies).0.to_string()
    }

    #[test]
    fn the_visitor_is_the_last_address_that_is_no_trusted_proxy() {
        assert_eq!(visitor("192.0.2.1", &["192.0.2.7"]), "192.0.2.1");
        assert_eq!(visitor("127.0.0.1", &["192.0.2.9, 192.0.2.7"]), "192.0.2.7");
        assert_eq!(visitor("::ffff:127.0.0.1", &["é, 192.0.2.7:80", "10.0.0.2"]), "192.0.2.7");
        assert_eq!(visitor("127.0.0.1", &["192.0.2.9, unknown"]), "127.0.0.1");
        assert_eq!(visitor("127.0.0.1", &[]), "127.0.0.1");
    }

    #[test]
    fn the_addresses_of_one_ipv6_network_are_one_visitor() {
        assert_eq!(visitor("2001:db8:0:7:1:2:3:4", &[]), "2001:db8:0:7::");
    }
}
