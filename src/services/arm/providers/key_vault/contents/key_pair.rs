//! Real RSA and elliptic-curve keys.

use aws_lc_rs::encoding::{AsDer, Pkcs8V1Der};
use aws_lc_rs::error::Unspecified;
use aws_lc_rs::rsa::{self, KeySize};
use aws_lc_rs::signature::{self, EcdsaKeyPair, EcdsaSigningAlgorithm, KeyPair as _};
use serde::{Deserialize, Serialize};

use super::{Octets, bad_parameter};
use crate::azure::Result;
use crate::azure::rules::armlet::defect;

/// Starts a point that has both of its coordinates.
const UNCOMPRESSED: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Curve {
    #[serde(rename = "P-256")]
    P256,
    #[serde(rename = "P-256K")]
    P256K,
    #[serde(rename = "P-384")]
    P384,
    #[serde(rename = "P-521")]
    P521,
}

impl Curve {
    const ALL: [Self; 4] = [Self::P256, Self::P256K, Self::P384, Self::P521];

    pub fn parse(name: &str) -> Result<Self> {
        match name.to_uppercase().as_str() {
            "P-256" => Ok(Self::P256),
            "P-256K" | "SECP256K1" => Ok(Self::P256K),
            "P-384" => Ok(Self::P384),
            "P-521" => Ok(Self::P521),
            _ => Err(bad_parameter(format_args!("Invalid curve name: {name}"))),
        }
    }

    pub fn bits(self) -> usize {
        match self {
            Self::P256 | Self::P256K => 256,
            Self::P384 => 384,
            Self::P521 => 521,
        }
    }

    /// Key Vault pairs each curve with one hash.
    pub fn signing(self) -> &'static EcdsaSigningAlgorithm {
        match self {
            Self::P256 => &signature::ECDSA_P256_SHA256_FIXED_SIGNING,
            Self::P256K => &signature::ECDSA_P256K1_SHA256_FIXED_SIGNING,
            Self::P384 => &signature::ECDSA_P384_SHA384_FIXED_SIGNING,
            Self::P521 => &signature::ECDSA_P521_SHA512_FIXED_SIGNING,
        }
    }

    /// A point as SEC 1 encodes it. Some clients drop a coordinate's leading zeros, or add one.
    pub fn point(self, x: &Octets, y: &Octets) -> Vec<u8> {
        [vec![UNCOMPRESSED], self.padded(x), self.padded(y)].concat()
    }

    fn padded(self, number: &Octets) -> Vec<u8> {
        let digits = without_leading_zeros(number);
        let zeros = self.bits().div_ceil(8).saturating_sub(digits.len());
        [&vec![0; zeros], digits].concat()
    }
}

fn without_leading_zeros(number: &Octets) -> &[u8] {
    let zeros = number.0.iter().take_while(|byte| **byte == 0).count();
    &number.0[zeros..]
}

/// What to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeySpec {
    Rsa(KeySize),
    Ec(Curve),
}

impl KeySpec {
    pub fn rsa(bits: usize) -> Result<Self> {
        match bits {
            2048 => Ok(Self::Rsa(KeySize::Rsa2048)),
            3072 => Ok(Self::Rsa(KeySize::Rsa3072)),
            4096 => Ok(Self::Rsa(KeySize::Rsa4096)),
            _ => Err(bad_parameter(format_args!("Invalid key size {bits}. Use 2048, 3072 or 4096."))),
        }
    }
}

/// The members of a JSON web key that anyone may see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum PublicKey {
    Rsa { n: Octets, e: Octets },
    Ec { crv: Curve, x: Octets, y: Octets },
}

impl PublicKey {
    pub fn bits(&self) -> usize {
        match self {
            Self::Rsa { n, .. } => n.0.len() * 8,
            Self::Ec { crv, .. } => crv.bits(),
        }
    }

    pub fn curve(&self) -> Option<Curve> {
        match self {
            Self::Rsa { .. } => None,
            Self::Ec { crv, .. } => Some(*crv),
        }
    }

    /// What generates another key like it.
    pub fn spec(&self) -> Result<KeySpec> {
        self.curve().map_or_else(|| KeySpec::rsa(self.bits()), |curve| Ok(KeySpec::Ec(curve)))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KeyPair {
    /// Kept apart, so that reading a key does not have to parse and check the private one.
    pub public: PublicKey,
    pub pkcs8: Octets,
}

impl KeyPair {
    /// An RSA key can take a second or more, so this never runs on a thread that serves connections.
    pub fn generate(spec: KeySpec) -> Result<Self> {
        let generated = match spec {
            KeySpec::Rsa(size) => rsa::KeyPair::generate(size).and_then(|pair| Self::of_rsa(&pair)),
            KeySpec::Ec(curve) => {
                EcdsaKeyPair::generate(curve.signing()).and_then(|pair| Self::of_ec(curve, &pair))
            }
        };
        generated.map_err(|_| defect("a key could not be generated"))
    }

    /// Has the size and the curve of `spec`, and no key. It serves a rehearsal, which is never committed.
    pub fn outline(spec: KeySpec) -> Self {
        let public = match spec {
            KeySpec::Rsa(size) => PublicKey::Rsa { n: Octets(vec![0; size.len()]), e: Octets::default() },
            KeySpec::Ec(crv) => PublicKey::Ec { crv, x: Octets::default(), y: Octets::default() },
        };
        Self { public, pkcs8: Octets::default() }
    }

    /// Reads a private key in the form of PKCS #8, PKCS #1 or SEC 1.
    pub fn from_der(der: &[u8]) -> Option<Self> {
        if let Ok(pair) = rsa::KeyPair::from_pkcs8(der).or_else(|_| rsa::KeyPair::from_der(der)) {
            return Self::of_rsa(&pair).ok();
        }
        Curve::ALL.into_iter().find_map(|curve| {
            Self::of_ec(curve, &EcdsaKeyPair::from_private_key_der(curve.signing(), der).ok()?).ok()
        })
    }

    /// `None` if the numbers do not make a key of 2048 bits or more.
    pub fn from_rsa_numbers([n, e, d, p, q, dp, dq, qi]: [&Octets; 8]) -> Option<Self> {
        let components = rsa::KeyPairComponents {
            public_key: rsa::PublicKeyComponents { n: without_leading_zeros(n), e: without_leading_zeros(e) },
            d: without_leading_zeros(d),
            p: without_leading_zeros(p),
            q: without_leading_zeros(q),
            dP: without_leading_zeros(dp),
            dQ: without_leading_zeros(dq),
            qInv: without_leading_zeros(qi),
        };
        Self::of_rsa(&rsa::KeyPair::from_components(&components).ok()?).ok()
    }

    pub fn from_ec_numbers(curve: Curve, [x, y, d]: [&Octets; 3]) -> Option<Self> {
        let pair = EcdsaKeyPair::from_private_key_and_public_key(
            curve.signing(),
            &curve.padded(d),
            &curve.point(x, y),
        );
        Self::of_ec(curve, &pair.ok()?).ok()
    }

    fn of_rsa(pair: &rsa::KeyPair) -> Result<Self, Unspecified> {
        let numbers = rsa::PublicKeyComponents::<Vec<u8>>::from(pair.public_key());
        let pkcs8: Pkcs8V1Der<'_> = pair.as_der()?;
        Ok(Self {
            public: PublicKey::Rsa { n: Octets(numbers.n), e: Octets(numbers.e) },
            pkcs8: Octets(pkcs8.as_ref().to_vec()),
        })
    }

    fn of_ec(crv: Curve, pair: &EcdsaKeyPair) -> Result<Self, Unspecified> {
        let (_, coordinates) = pair.public_key().as_ref().split_first().ok_or(Unspecified)?;
        let (x, y) = coordinates.split_at(coordinates.len() / 2);
        Ok(Self {
            public: PublicKey::Ec { crv, x: x.into(), y: y.into() },
            pkcs8: pair.to_pkcs8v1()?.as_ref().into(),
        })
    }
}
