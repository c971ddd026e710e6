//! A cluster's certificate authority, and what each role signs in to its API server with.
//!
//! All of it follows from a number in the cluster's record, so creating a cluster makes no key, and every read
//! gives the same bytes. That takes Ed25519: ECDSA's signatures are random, and RSA's keys are slow to find.

use aws_lc_rs::digest::{SHA256, digest};
use aws_lc_rs::signature::Ed25519KeyPair;
use rcgen::{
    BasicConstraints, Certificate, CertificateParams, DistinguishedName, DnType, ExtendedKeyUsagePurpose,
    IsCa, Issuer, KeyPair, KeyUsagePurpose,
};
use uuid::Uuid;

use crate::azure::Result;
use crate::azure::rules::armlet::defect;
use crate::world::derive_guid;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Admin,
    User,
    MonitoringUser,
}

impl Role {
    pub const ALL: [Self; 3] = [Self::Admin, Self::User, Self::MonitoringUser];

    pub fn name(self) -> &'static str {
        match self {
            Self::Admin => "clusterAdmin",
            Self::User => "clusterUser",
            Self::MonitoringUser => "clusterMonitoringUser",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.name().eq_ignore_ascii_case(name))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Credentials {
    /// A rotation of the certificates changes it.
    pub(super) seed: u64,
    /// A forked world has its origin's host names and authorities, so tokens and client certificates say whose
    /// they are.
    pub(super) tenant: Uuid,
}

/// A certificate and its key.
pub struct Identity {
    pub certificate: Certificate,
    pub key: KeyPair,
}

impl Credentials {
    /// Whether a token or a client certificate says that it is of this tenant's world.
    pub fn names_tenant(credential: &[u8], tenant: Uuid) -> bool {
        let mark = tenant.simple().to_string();
        credential.windows(mark.len()).any(|window| window == mark.as_bytes())
    }

    pub fn token(&self, role: Role) -> String {
        let secret = derive_guid(&[&self.seed.to_le_bytes(), self.tenant.as_bytes(), role.name().as_bytes()]);
        format!("{}{}", self.tenant.simple(), secret.simple())
    }

    pub fn authority(&self) -> Result<Identity> {
        let key = self.key("ca")?;
        Ok(Identity { certificate: authority_params().self_signed(&key).map_err(defect)?, key })
    }

    pub fn client(&self, role: Role) -> Result<Identity> {
        let mut params = params("masterclient");
        params.distinguished_name.push(DnType::OrganizationName, "system:masters");
        params.distinguished_name.push(DnType::OrganizationalUnitName, self.tenant.simple().to_string());
        params.is_ca = IsCa::ExplicitNoCa;
        params.key_usages = vec![KeyUsagePurpose::DigitalSignature];
        params.extended_key_usages = vec![ExtendedKeyUsagePurpose::ClientAuth];
        params.use_authority_key_identifier_extension = true;
        let key = self.key(&self.token(role))?;
        let issuer = Issuer::new(authority_params(), self.key("ca")?);
        Ok(Identity { certificate: params.signed_by(&key, &issuer).map_err(defect)?, key })
    }

    fn key(&self, purpose: &str) -> Result<KeyPair> {
        let seed = digest(&SHA256, &[&self.seed.to_le_bytes(), purpose.as_bytes()].concat());
        let pair = Ed25519KeyPair::from_seed_unchecked(seed.as_ref()).map_err(defect)?;
        // OpenSSL does not read the second version of PKCS #8.
        KeyPair::try_from(pair.to_pkcs8v1().map_err(defect)?.as_ref()).map_err(defect)
    }
}

fn authority_params() -> CertificateParams {
    let mut params = params("ca");
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params.key_usages = vec![KeyUsagePurpose::DigitalSignature, KeyUsagePurpose::KeyCertSign];
    params
}

/// The dates are fixed, since a world's clock may be a century ahead of its clients'.
fn params(common_name: &str) -> CertificateParams {
    let mut params = CertificateParams::default();
    params.distinguished_name = DistinguishedName::new();
    params.distinguished_name.push(DnType::CommonName, common_name);
    params.not_before = rcgen::date_time_ymd(2020, 1, 1);
    params.not_after = rcgen::date_time_ymd(2200, 1, 1);
    params
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(seed: u64, tenant: u128) -> (String, String, String) {
        let credentials = Credentials { seed, tenant: Uuid::from_u128(tenant) };
        let [authority, client] = [credentials.authority(), credentials.client(Role::User)]
            .map(|one| one.unwrap().certificate.pem());
        (authority, client, credentials.token(Role::User))
    }

    #[test]
    fn credentials_follow_from_the_seed_and_a_fork_shares_only_the_authority() {
        let origin = of(1, 1);
        let fork = of(1, 2);
        let other = of(2, 1);
        assert_eq!(origin, of(1, 1));
        assert!(origin.0 == fork.0 && origin.1 != fork.1 && origin.2 != fork.2);
        assert!(origin.0 != other.0 && origin.1 != other.1 && origin.2 != other.2);
    }
}
