//! Where a CONNECT asks to go, and which hosts armlet may relay to.

use std::net::IpAddr;
use std::str::FromStr;

use http::uri::Authority;

use crate::azure::hosts::{is_azure, is_below};

/// Where a CONNECT asks to go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    /// A DNS name in lower case without its final dot, or an IP address without brackets.
    pub host: String,
    pub port: u16,
}

impl Target {
    /// Reads `HOST` or `HOST:PORT`. What it accepts is safe to put in a status line or a log.
    pub fn parse(text: &str) -> Option<Self> {
        let authority = Authority::from_str(text).ok()?;
        let port = match text.strip_prefix(authority.host())? {
            "" => 443,
            port => port.strip_prefix(':')?.parse().ok()?,
        };
        let host = authority.host().trim_matches(['[', ']']);
        let host = host.strip_suffix('.').unwrap_or(host).to_ascii_lowercase();
        let is_label = |label: &str| {
            !label.is_empty() && label.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_".contains(&b))
        };
        let is_name = host.len() <= 253 && host.split('.').all(is_label);
        (is_name || host.parse::<IpAddr>().is_ok()).then_some(Self { host, port })
    }
}

/// A host that CONNECT really reaches: `HOST` or `*.DOMAIN`, on port 443 unless `:PORT` follows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passthrough {
    target: Target,
    subdomains: bool,
}

impl Passthrough {
    pub(super) fn allows(&self, wanted: &Target) -> bool {
        let Target { host, port } = &self.target;
        wanted.port == *port
            && if self.subdomains { is_below(&wanted.host, host) } else { wanted.host == *host }
    }
}

impl FromStr for Passthrough {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let domain = text.strip_prefix("*.");
        let target = Target::parse(domain.unwrap_or(text))
            .ok_or("expected HOST, HOST:PORT or *.DOMAIN, such as example.com")?;
        if is_azure(&target.host) {
            return Err("that host is Azure's, and only `armlet record` forwards traffic to Azure".to_owned());
        }
        Ok(Self { target, subdomains: domain.is_some() })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn allows(rule: &str, target: &str) -> bool {
        rule.parse::<Passthrough>().unwrap().allows(&Target::parse(target).unwrap())
    }

    #[test]
    fn passthrough_opens_one_port_of_the_hosts_it_names() {
        assert!(allows("Example.com", "EXAMPLE.com.:443"));
        assert!(allows("*.example.com:8443", "a.b.example.com:8443"));
        assert!(allows("[::1]:81", "[::1]:81"));
        assert!(!allows("example.com", "example.com:22"));
        assert!(!allows("example.com", "a.example.com:443"));
        assert!(!allows("*.example.com", "badexample.com:443"));
    }

    #[test]
    fn passthrough_takes_neither_azure_nor_everything_nor_a_url() {
        for rule in ["management.azure.com", "*.windows.net", "*", "", "https://a.com", "me@a.com", "a.com:x"]
        {
            assert!(rule.parse::<Passthrough>().is_err(), "{rule}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn an_accepted_host_is_plain_text(text in r"[a-cA\[\]:.@%1 \r\né-]{0,10}") {
            if let Some(target) = Target::parse(&text) {
                prop_assert!(target.host.chars().all(|c| "abc:.1-".contains(c)));
            }
        }
    }
}
