//! Network interfaces, and private endpoints, each of which brings its own.

use serde_json::{Value, json};

use super::addresses;
use crate::arm::{Context, Kind};
use crate::azure::properties::private_link_suffix;
use crate::azure::rules::network::{INTERFACE_IN_USE, INTERFACE_NAME_TAKEN};
use crate::azure::{ApiVersion, ResourceId, Result};
use crate::providers::model::{Child, Dialect, Document, Draft, Embedded, Model, Subject, stored};

pub static INTERFACES: Model = super::model("Microsoft.Network/networkInterfaces")
    .embeds(&[Embedded::new("ipConfigurations")])
    .in_use(&INTERFACE_IN_USE)
    .check(check_interface)
    .show(show_interface);

pub static IP_CONFIGURATIONS: Child =
    Child::new("Microsoft.Network/networkInterfaces/ipConfigurations", &INTERFACES).read_only();

pub static PRIVATE_ENDPOINTS: Model = super::model("Microsoft.Network/privateEndpoints")
    .embeds(&[
        Embedded::new("privateLinkServiceConnections"),
        Embedded::new("manualPrivateLinkServiceConnections"),
    ])
    .takes(30)
    .check(check_endpoint)
    .release(release_endpoint);

pub static ZONE_GROUPS: Model =
    Model::new("Microsoft.Network/privateEndpoints/privateDnsZoneGroups", Kind::Proxy, Dialect::Plain)
        .show(show_zone_group);

fn check_interface(cx: &mut Context<'_>, draft: &mut Draft) -> Result<()> {
    let mut is_first = !draft.body.items("ipConfigurations").iter().any(|item| item.says("primary", "true"));
    draft.body.edit_items("ipConfigurations", |item| {
        item.respell("privateIPAllocationMethod", &["Static", "Dynamic"]);
        let primary = std::mem::take(&mut is_first) || item.says("primary", "true");
        item.set("primary", primary);
        Ok(())
    })?;
    addresses::assign(cx, draft, "ipConfigurations")
}

/// An interface gets its hardware address from the machine that it is attached to.
fn show_interface(_: &Context<'_>, subject: &Subject, _: ApiVersion, body: &mut Value) -> Result<()> {
    if body.at("virtualMachine").is_some() {
        let [a, b, c, ..] = subject.guid("mac").into_bytes();
        body.set("macAddress", format!("00-0D-3A-{a:02X}-{b:02X}-{c:02X}"));
        body.set_default("primary", true);
    }
    Ok(())
}

fn check_endpoint(cx: &mut Context<'_>, draft: &mut Draft) -> Result<()> {
    let Draft { subject, body, old, .. } = draft;
    let name = format!("{}.nic.{}", subject.id.name(), subject.guid("interface"));
    let name = body.text("customNetworkInterfaceName").unwrap_or(&name);
    let id = old.id_at("networkInterfaces.0.id");
    let id = id.unwrap_or_else(|| subject.id.scope().resource("Microsoft.Network/networkInterfaces", name));
    if old.is_null() && cx.exists(&id) {
        return Err(INTERFACE_NAME_TAKEN.error(&[("name", &id.name())]));
    }
    let address = body.text("ipConfigurations.0.properties.privateIPAddress");
    let configuration = json!({
        "name": format!("privateEndpointIpConfig.{}", subject.guid("configuration")),
        "properties": {
            "subnet": body.at("subnet"),
            "privateIPAddress": address,
            "privateIPAllocationMethod": if address.is_some() { "Static" } else { "Dynamic" },
        },
    });
    let interface = json!({
        "location": subject.location,
        "managedBy": subject.id,
        "properties": { "ipConfigurations": [configuration] },
    });
    INTERFACES.write(cx, &id, ApiVersion::new(2024, 7, 1), interface)?;
    body.set("networkInterfaces", json!([{ "id": id }]));
    let connection = body.at("privateLinkServiceConnections.0").unwrap_or(&Value::Null);
    let suffix = connection.text("groupIds.0").and_then(private_link_suffix);
    let address = stored(cx, &id)?.at("ipConfigurations.0.properties.privateIPAddress").cloned();
    let names = connection.id_at("privateLinkServiceId").zip(suffix).map(|(service, suffix)| {
        json!({ "fqdn": format!("{}.{suffix}", service.name().to_lowercase()), "ipAddresses": [address] })
    });
    body.set("customDnsConfigs", Vec::from_iter(names));
    Ok(())
}

fn release_endpoint(cx: &mut Context<'_>, id: &ResourceId) -> Result<()> {
    stored(cx, id)?.id_at("networkInterfaces.0.id").map_or(Ok(()), |interface| cx.store.remove(&interface))
}

/// Each zone gets a record for each of the endpoint's names.
fn show_zone_group(cx: &Context<'_>, subject: &Subject, _: ApiVersion, body: &mut Value) -> Result<()> {
    let endpoint = stored(cx, &subject.id.root())?;
    body.edit_items("privateDnsZoneConfigs", |config| {
        let zone = config.text("privateDnsZoneId").and_then(|id| id.rsplit('/').next()).unwrap_or_default();
        let records = endpoint.items("customDnsConfigs").iter().filter_map(|one| {
            let name = one.text("/fqdn")?.split('.').next()?;
            Some(json!({
                "recordType": "A",
                "recordSetName": name,
                "fqdn": format!("{name}.{zone}"),
                "provisioningState": "Succeeded",
                "ttl": 10,
                "ipAddresses": one["ipAddresses"],
            }))
        });
        let records: Value = records.collect();
        config.set("recordSets", records);
        Ok(())
    })
}
