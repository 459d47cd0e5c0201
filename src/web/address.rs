//! Where the server listens, and the names under which it agrees to be reached.

use std::net::{IpAddr, Ipv4Addr};

use axum::http::Uri;

use crate::error::{Error, Result};
use crate::lang::msg;

/// Who is to reach the server, apart from this computer.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reach {
    /// This computer's addresses on local networks. The first is for the links.
    pub(super) lan: Vec<Ipv4Addr>,
    /// The scheme and the name of a proxy in front of the server, such as `https://game.example`.
    public: Option<String>,
}

impl Reach {
    /// `address` is the one that the links are to have, if not the likeliest.
    pub(crate) fn new(lan: bool, address: Option<Ipv4Addr>, public: Option<&str>) -> Result<Reach> {
        let public = public.map(public_origin).transpose()?;
        Ok(Reach { lan: if lan { own_lan_addresses(address)? } else { Vec::new() }, public })
    }
}

fn own_lan_addresses(wanted: Option<Ipv4Addr>) -> Result<Vec<Ipv4Addr>> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let running = interfaces.iter().filter(|it| it.is_oper_up());
    let mut addresses = lan_addresses(running.map(|it| (it.name.as_str(), it.ip())));
    if addresses.is_empty() {
        return Err(Error::usage(msg!("serve-no-lan")).hint(msg!("serve-no-lan.hint")));
    }
    if let Some(wanted) = wanted.filter(|wanted| !addresses.contains(wanted)) {
        let own = addresses.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
        return Err(Error::usage(msg!("serve-bad-address", word = wanted.to_string()))
            .hint(msg!("serve-bad-address.own", own = own)));
    }
    addresses.sort_by_key(|address| Some(*address) != wanted);
    Ok(addresses)
}

/// The addresses that a phone on the same network may reach, the likeliest first. They are always private ones, since
/// `--lan` must never put the campaign on the internet.
fn lan_addresses<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Vec<Ipv4Addr> {
    const VIRTUAL: &str = "docker br- bridge veth virbr vbox virtualbox vmnet vmware tun utun tap wg zt ppp tailscale";
    const VPN: [&str; 6] = ["vpn", "wireguard", "zerotier", "hamachi", "nordlynx", "amnezia"];
    let private = interfaces.filter_map(|(name, address)| match address {
        IpAddr::V4(address) if address.is_private() => Some((name.to_lowercase(), address)),
        _ => None,
    });
    // Home routers hand out 192.168.x.x, and containers mostly take 172.x.x.x.
    let rank = |(name, address): &(String, Ipv4Addr)| {
        let range = [192, 10, 172].iter().position(|first| *first == address.octets()[0]);
        let is_virtual =
            VIRTUAL.split(' ').any(|start| name.starts_with(start)) || VPN.iter().any(|it| name.contains(it));
        (is_virtual, range)
    };
    let mut private: Vec<_> = private.collect();
    private.sort_by_key(rank);
    private.into_iter().map(|(_, address)| address).collect()
}

/// A bare name means `https`. The result is spelled as a browser spells it in `Origin`.
fn public_origin(typed: &str) -> Result<String> {
    let (scheme, rest) = typed.split_once("://").unwrap_or(("https", typed));
    let (name, rest) = rest.split_at(rest.find([':', '/']).unwrap_or(rest.len()));
    let whole = idna::domain_to_ascii(name).map(|name| format!("{scheme}://{name}{rest}").to_lowercase());
    let origin = whole.ok().and_then(|whole| whole.parse::<Uri>().ok()).and_then(|uri| {
        let usual_port = [("http", ":80"), ("https", ":443")].into_iter().find(|it| uri.scheme_str() == Some(it.0))?;
        let name = uri.authority()?.as_str().trim_end_matches(usual_port.1);
        let is_bare = uri.path() == "/" && uri.query().is_none() && !name.is_empty() && !name.contains('@');
        is_bare.then(|| format!("{}://{name}", usual_port.0))
    });
    origin.ok_or_else(|| Error::usage(msg!("serve-bad-public", word = typed)).hint(msg!("serve-bad-public.hint")))
}

/// Each `scheme://name:port` under which the server is known.
#[derive(Clone, Debug)]
pub(super) struct Origins {
    /// The first two are loopback.
    all: Vec<String>,
    /// The place of the one in the players' links.
    shared: usize,
    port: u16,
}

impl Origins {
    pub(super) fn new(reach: &Reach, port: u16) -> Origins {
        let own = |name: &str| if port == 80 { format!("http://{name}") } else { format!("http://{name}:{port}") };
        let lan = reach.lan.iter().map(|address| own(&address.to_string()));
        let all: Vec<String> =
            [own("localhost"), own("127.0.0.1")].into_iter().chain(reach.public.clone()).chain(lan).collect();
        Origins { port, shared: if all.len() > 2 { 2 } else { 1 }, all }
    }

    /// Where this computer's own browser finds the server.
    pub(super) fn local(&self) -> &str {
        self.all.get(1).map_or("", String::as_str)
    }

    pub(super) fn port(&self) -> u16 {
        self.port
    }

    /// Where everybody else finds it.
    pub(super) fn shared(&self) -> &str {
        self.all.get(self.shared).map_or("", String::as_str)
    }

    /// The others that the players' links could have.
    pub(super) fn alternatives(&self) -> Vec<String> {
        self.all.iter().skip(2).filter(|it| *it != self.shared()).cloned().collect()
    }

    pub(super) fn share(&mut self, origin: &str) {
        self.shared = self.all.iter().position(|it| it == origin).unwrap_or(self.shared);
    }

    pub(super) fn is_local_only(&self) -> bool {
        self.local() == self.shared()
    }

    pub(super) fn has_origin(&self, origin: &str) -> bool {
        self.all.iter().any(|own| own.eq_ignore_ascii_case(origin))
    }

    /// A foreign `Host` is how a web page reaches a server on loopback under a name of its own.
    pub(super) fn has_host(&self, host: &str) -> bool {
        self.all.iter().filter_map(|own| own.split_once("://")).any(|(_, own)| own.eq_ignore_ascii_case(host))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(interfaces: &[(&str, &str)]) -> Option<String> {
        lan_addresses(interfaces.iter().map(|(name, address)| (*name, address.parse().unwrap())))
            .first()
            .map(|it| it.to_string())
    }

    #[test]
    fn lan_is_the_real_interface_with_a_private_address() {
        let laptop = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wg0", "10.8.0.2"), ("wlan0", "172.20.10.2")];
        assert_eq!(chosen(&laptop).as_deref(), Some("172.20.10.2"));
        let windows = [("vEthernet (WSL)", "192.168.80.1"), ("Ethernet", "10.0.0.7"), ("Wi-Fi", "192.168.1.5")];
        assert_eq!(chosen(&windows).as_deref(), Some("192.168.1.5"));
        assert_eq!(chosen(&[("lo", "127.0.0.1"), ("eth0", "203.0.113.9"), ("eth1", "fe80::1")]), None);
    }

    #[test]
    fn links_use_the_most_public_name_and_no_other_name_is_known() {
        let lan = Reach { lan: vec![Ipv4Addr::new(192, 168, 1, 5)], public: None };
        let origins = Origins::new(&lan, 8080);
        assert_eq!((origins.local(), origins.shared()), ("http://127.0.0.1:8080", "http://192.168.1.5:8080"));
        assert!(origins.has_host("LOCALHOST:8080") && origins.has_origin("http://192.168.1.5:8080"));
        assert!(!origins.has_host("192.168.1.5:8081") && !origins.has_origin("null"));
    }

    #[test]
    fn a_public_name_is_only_a_scheme_and_a_name() {
        for typed in ["Game.Example", "https://game.example/", "https://game.example:443"] {
            assert_eq!(public_origin(typed).unwrap(), "https://game.example");
        }
        assert_eq!(public_origin("Игра.рф:8443").unwrap(), "https://xn--80afo7a.xn--p1ai:8443");
        for typed in ["ftp://game.example", "https://game.example/escave", "https://ann@game.example", "two words"] {
            assert!(public_origin(typed).is_err(), "{typed}");
        }
    }
}
