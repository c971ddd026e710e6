//! A private key with its chain of certificates, as a PFX or a PEM file holds them.

use p12_keystore::{
    EncryptionAlgorithm, KeyStore, KeyStoreEntry, MacAlgorithm, Pkcs12Archive, Pkcs12Limits, PrivateKey,
    PrivateKeyChain,
};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use serde::{Deserialize, Serialize};

use super::x509;
use crate::azure::rules::armlet::{NOT_IMPLEMENTED, defect};
use crate::azure::{ArmError, Result};
use crate::services::arm::providers::key_vault::contents::{KeyPair, Octets, bad_parameter};

const PEM_START: &str = "-----BEGIN ";
const PEM_LINE: usize = 64;
/// As Key Vault's own files have.
const PFX_ITERATIONS: u32 = 2000;
/// Far more rounds of hashing than tools ask for, and few enough not to hold up a subscription for long.
const MOST_KDF_COST: u64 = 3_000_000;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Format {
    #[serde(rename = "application/x-pkcs12")]
    Pkcs12,
    #[serde(rename = "application/x-pem-file")]
    Pem,
}

impl Format {
    pub fn content_type(self) -> &'static str {
        match self {
            Self::Pkcs12 => "application/x-pkcs12",
            Self::Pem => "application/x-pem-file",
        }
    }
}

pub struct Archive {
    pub pair: KeyPair,
    /// The key's own certificate first.
    pub chain: Vec<Octets>,
}

impl Archive {
    /// Reads PEM text, or either format in base64.
    pub fn read(sent: &str, password: &str) -> Result<(Self, Format)> {
        let file = if sent.contains(PEM_START) { Some(sent.as_bytes().into()) } else { Octets::decode(sent) };
        let file = file.ok_or_else(|| bad_parameter("The certificate is neither PEM text nor base64."))?;
        match pem_text(&file) {
            Some(text) => Ok((Self::of_pem(text)?, Format::Pem)),
            None => Ok((Self::of_pkcs12(&file, password)?, Format::Pkcs12)),
        }
    }

    /// Joins a key and what an authority has signed for it. Each part is one certificate, or PEM text.
    pub fn of_signed(pair: KeyPair, parts: Vec<Octets>) -> Result<Self> {
        let mut chain = Vec::new();
        for part in parts {
            match pem_text(&part) {
                Some(text) => chain.extend(pem_certificates(text)?),
                None => chain.push(part),
            }
        }
        Self::new(pair, chain)
    }

    fn new(pair: KeyPair, mut chain: Vec<Octets>) -> Result<Self> {
        let fits: Vec<bool> =
            chain.iter().map(|der| x509::certifies(der, &pair.public)).collect::<Result<_>>()?;
        let own = fits.iter().position(|fits| *fits);
        let own = own.ok_or_else(|| {
            bad_parameter("No certificate in the content has the private key's public key.")
        })?;
        chain[..=own].rotate_right(1);
        Ok(Self { pair, chain })
    }

    fn of_pem(text: &str) -> Result<Self> {
        if text.contains("ENCRYPTED") {
            return Err(
                NOT_IMPLEMENTED.error(&[("what", &"the import of a PEM file whose key is encrypted")])
            );
        }
        let key = PrivateKeyDer::from_pem_slice(text.as_bytes()).map_err(|_| without_key())?;
        Self::new(key_pair(key.secret_der())?, pem_certificates(text)?)
    }

    fn of_pkcs12(file: &Octets, password: &str) -> Result<Self> {
        let limits = Pkcs12Limits::default().max_kdf_cost(MOST_KDF_COST);
        let archive = Pkcs12Archive::from_pkcs12_with_limits(&file.0, password, &limits).map_err(|_| {
            bad_parameter("The specified PKCS#12 X.509 certificate content can not be read. Please check if certificate is in valid PKCS#12 format.")
                .hint("A wrong password has this effect too.")
        })?;
        let pair = key_pair(archive.keys.first().ok_or_else(without_key)?.key.as_der())?;
        Self::new(pair, archive.certs.iter().map(|bag| bag.cert.as_der().into()).collect())
    }

    /// The value of the certificate's secret.
    pub fn write(&self, format: Format, has_key: bool) -> Result<String> {
        match format {
            Format::Pem => {
                let key = has_key.then(|| pem_block("PRIVATE KEY", &self.pair.pkcs8));
                Ok(key
                    .into_iter()
                    .chain(self.chain.iter().map(|der| pem_block("CERTIFICATE", der)))
                    .collect())
            }
            Format::Pkcs12 => match self.to_pkcs12(has_key) {
                Ok(file) => Ok(Octets(file).to_base64()),
                Err(cause) => Err(defect(format_args!("writing a PFX file: {cause}"))),
            },
        }
    }

    /// Without a password, and with the old ciphers, which are the only ones that Go's library reads.
    fn to_pkcs12(&self, has_key: bool) -> p12_keystore::Result<Vec<u8>> {
        let chain = self.chain.iter().map(|der| p12_keystore::Certificate::from_der(&der.0));
        let chain = chain.collect::<p12_keystore::Result<Vec<_>>>()?;
        let mut store = KeyStore::new();
        if has_key {
            let key = PrivateKey::from_der(&self.pair.pkcs8.0)?;
            store.add_entry("key", KeyStoreEntry::PrivateKeyChain(PrivateKeyChain::new("1", key, chain)));
        } else {
            for (at, certificate) in chain.into_iter().enumerate() {
                store.add_entry(&at.to_string(), KeyStoreEntry::Certificate(certificate));
            }
        }
        let writer =
            store.writer("").encryption_algorithm(EncryptionAlgorithm::PbeWithShaAnd3KeyTripleDesCbc);
        let writer = writer.encryption_iterations(PFX_ITERATIONS);
        writer.mac_algorithm(MacAlgorithm::HmacSha1).mac_iterations(PFX_ITERATIONS).write()
    }
}

fn without_key() -> ArmError {
    bad_parameter(
        "Private key is not specified in the specified X.509 certificate content. Please specify private key in the X.509 certificate content.",
    )
}

fn key_pair(der: &[u8]) -> Result<KeyPair> {
    KeyPair::from_der(der).ok_or_else(|| {
        bad_parameter("The private key is neither RSA of 2048 bits or more, nor on a supported curve.")
    })
}

fn pem_text(file: &Octets) -> Option<&str> {
    let text = str::from_utf8(&file.0).ok().filter(|text| text.contains(PEM_START))?;
    Some(text.trim_start_matches('\u{feff}'))
}

fn pem_certificates(text: &str) -> Result<Vec<Octets>> {
    let certificates =
        CertificateDer::pem_slice_iter(text.as_bytes()).map(|der| der.map(|der| der.as_ref().into()));
    certificates.collect::<Result<_, _>>().map_err(|_| {
        bad_parameter("The specified PEM X.509 certificate content is in an unexpected format. Please check if certificate is in valid PEM format.")
    })
}

fn pem_block(label: &str, der: &Octets) -> String {
    let base64 = der.to_base64();
    let lines: Vec<_> = base64.as_bytes().chunks(PEM_LINE).map(String::from_utf8_lossy).collect();
    format!("{PEM_START}{label}-----\n{}\n-----END {label}-----\n", lines.join("\n"))
}
