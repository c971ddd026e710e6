//! The rules on a cluster's `networkProfile`.

use std::net::IpAddr;

use ipnet::IpNet;

use super::cluster::exists;
use super::subnets;
use crate::azure::Result;
use crate::azure::aks::defaults::BASIC_LOAD_BALANCER_RETIRED;
use crate::azure::rules::aks_network::*;
use crate::providers::container_service::call::Call;
use crate::providers::container_service::model::{Cluster, NetworkProfile, Outbound, Plugin};
use crate::providers::container_service::state::State;

pub fn network(call: &Call<'_>, state: &State, old: Option<&Cluster>) -> Result<()> {
    let cluster = &state.cluster;
    let (network, before) =
        (&cluster.properties.network_profile, old.map(|old| &old.properties.network_profile));
    call.refuse_if(cluster.properties.windows_profile.is_some() && !network.is_azure(), &WINDOWS_CNI, &[])?;
    api_server(call, cluster)?;
    if before == Some(network) {
        return Ok(());
    }
    plugin(call, network)?;
    ranges(call, network)?;
    if network.is_basic() {
        call.refuse_if(old.is_none() && call.date >= BASIC_LOAD_BALANCER_RETIRED, &BASIC_LB, &[])?;
        call.refuse_if(
            network.outbound() != Outbound::LoadBalancer,
            &BASIC_LB_FEATURE,
            &[("feature", &"This outbound type")],
        )?;
    }
    for address in network.own_outbound_addresses() {
        call.refuse_if(!exists(call, &address.id), &OUTBOUND_IP_MISSING, &[("address", &address.id)])?;
    }
    // A new cluster's pools are checked as new pools.
    if before.is_some_and(|before| before.outbound() != network.outbound()) {
        state.pools.iter().try_for_each(|pool| subnets::outbound(call, state, pool))?;
    }
    Ok(())
}

fn api_server(call: &Call<'_>, cluster: &Cluster) -> Result<()> {
    let Some(access) = &cluster.properties.api_server_access_profile else { return Ok(()) };
    let is_basic = cluster.properties.network_profile.is_basic();
    call.refuse_if(
        cluster.is_private() && is_basic,
        &BASIC_LB_FEATURE,
        &[("feature", &"A private cluster")],
    )?;
    call.refuse_if(
        cluster.is_private() && access.authorized_ip_ranges.is_some(),
        &PRIVATE_AUTHORIZED_RANGES,
        &[],
    )?;
    // A range that starts with a letter is a service tag.
    for range in
        access.authorized_ip_ranges.iter().flatten().filter(|range| !range.starts_with(char::is_alphabetic))
    {
        if range.parse::<IpAddr>().is_err() {
            cidr(call, range)?;
        }
    }
    Ok(())
}

fn plugin(call: &Call<'_>, network: &NetworkProfile) -> Result<()> {
    let policy = network.network_policy.as_deref();
    call.refuse_if(policy == Some("cilium") && !network.is_cilium(), &CILIUM_POLICY, &[])?;
    call.refuse_if(policy != Some("cilium") && network.is_cilium(), &CILIUM_DATAPLANE, &[])?;
    call.refuse_if(
        policy == Some("azure") && network.network_plugin == Some(Plugin::Kubenet),
        &KUBENET_POLICY,
        &[],
    )?;
    for (feature, is_on) in [("the overlay", network.is_overlay()), ("Cilium", network.is_cilium())] {
        call.refuse_if(is_on && !network.is_azure(), &PLUGIN_NEEDED, &[("feature", &feature)])?;
    }
    Ok(())
}

fn ranges(call: &Call<'_>, network: &NetworkProfile) -> Result<()> {
    let parse = |list: &Option<Vec<String>>| -> Result<Vec<IpNet>> {
        list.iter().flatten().filter_map(|text| cidr(call, text).transpose()).collect()
    };
    let (services, pods) = (parse(&network.service_cidrs)?, parse(&network.pod_cidrs)?);
    for service in &services {
        if let Some(pod) = pods.iter().find(|pod| overlap(pod, service)) {
            call.refuse_field(
                &POD_SERVICE_OVERLAP,
                "networkProfile.podCidr",
                &[("cidr", pod), ("other", service)],
            )?;
        }
        let IpNet::V4(range) = service else { continue };
        call.refuse_if(range.prefix_len() <= 12, &SERVICE_CIDR_LARGE, &[("cidr", range)])?;
        let text = network.dns_service_ip.as_deref().unwrap_or_default();
        let rule = match text.parse::<std::net::Ipv4Addr>().ok().filter(|address| range.contains(address)) {
            None => &DNS_IP_OUTSIDE,
            Some(address) if address.to_bits() - range.network().to_bits() <= 1 => &DNS_IP_FIRST,
            Some(_) => continue,
        };
        call.refuse_field(rule, "networkProfile.dnsServiceIP", &[("ip", &text), ("cidr", range)])?;
    }
    Ok(())
}

/// The range, or nothing if it is malformed and the user allows that.
fn cidr(call: &Call<'_>, text: &str) -> Result<Option<IpNet>> {
    let range = text.parse().ok();
    if range.is_none() {
        call.reject(call.error(&CIDR_SYNTAX, &[]).hint(format!("'{text}' is no address range")))?;
    }
    Ok(range)
}

pub(super) fn overlap(a: &IpNet, b: &IpNet) -> bool {
    a.contains(&b.network()) || b.contains(&a.network())
}
