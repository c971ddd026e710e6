//! Microsoft.Compute.
//!
//! Taken from recordings of Azure and the template corpus where those show it. The rest is written from
//! general knowledge of Azure and checked only by sample.

use super::{Table, default, made, secret};

#[rustfmt::skip]
pub const TABLE: Table = &[
    ("Compute/virtualMachines", &[
        made("vmId", "{guid:vm}"),
        made("timeCreated", "{created}").since_version(2021, 11, 1),
        default("storageProfile.dataDisks", "[]"),
        default("storageProfile.dataDisks.*.caching", "None"),
        default("storageProfile.dataDisks.*.toBeDetached", "false").since_version(2019, 3, 1),
        default("storageProfile.dataDisks.*.deleteOption", "Detach").since_version(2021, 3, 1),
        default("storageProfile.osDisk.caching", "ReadWrite"),
        default("storageProfile.osDisk.deleteOption", "Detach").since_version(2021, 3, 1),
        default("osProfile?.secrets", "[]"),
        default("osProfile?.allowExtensionOperations", "true").since_version(2018, 6, 1),
        default("osProfile?.requireGuestProvisionSignal", "true").since_version(2019, 7, 1),
        default("osProfile?.linuxConfiguration?.disablePasswordAuthentication", "false"),
        default("osProfile?.linuxConfiguration?.provisionVMAgent", "true").since_version(2018, 6, 1),
        default("osProfile?.linuxConfiguration?.patchSettings.patchMode", "ImageDefault").since_version(2020, 12, 1),
        default("osProfile?.linuxConfiguration?.patchSettings.assessmentMode", "ImageDefault").since_version(2021, 3, 1),
        default("osProfile?.windowsConfiguration?.provisionVMAgent", "true"),
        default("osProfile?.windowsConfiguration?.enableAutomaticUpdates", "true"),
        default("osProfile?.windowsConfiguration?.patchSettings.patchMode", "AutomaticByOS").since_version(2020, 6, 1),
        default("osProfile?.windowsConfiguration?.patchSettings.assessmentMode", "ImageDefault").since_version(2021, 3, 1),
        secret("osProfile?.adminPassword"),
        secret("osProfile?.customData"),
    ]),
    ("Compute/virtualMachines/extensions Compute/virtualMachineScaleSets/extensions", &[
        default("autoUpgradeMinorVersion", "false"),
        secret("protectedSettings"),
    ]),
    // No script runs, so its output is empty.
    ("Compute/virtualMachines/extensions", &[
        made("instanceView", r#"{"name": "{name}",
            "statuses": [{"code": "ProvisioningState/succeeded", "level": "Info", "displayStatus": "Provisioning succeeded", "message": "Enable succeeded"}],
            "substatuses": [{"code": "ComponentStatus/StdOut/succeeded", "level": "Info", "message": ""}, {"code": "ComponentStatus/StdErr/succeeded", "level": "Info", "message": ""}]}"#),
    ]),
    ("Compute/virtualMachines/runCommands", &[
        made("instanceView", r#"{"executionState": "Succeeded", "exitCode": 0, "output": "", "error": ""}"#),
        secret("protectedParameters"),
        secret("runAsPassword"),
    ]),
    ("Compute/virtualMachineScaleSets", &[
        made("uniqueId", "{guid:set}"),
        made("timeCreated", "{created}").since_version(2021, 11, 1),
        default("/sku?.tier", "Standard"),
        default("singlePlacementGroup", "false").when("orchestrationMode", "Flexible"),
        default("singlePlacementGroup", "true"),
        default("orchestrationMode", "Uniform").since_version(2020, 12, 1),
        default("overprovision", "true").when("orchestrationMode", "Uniform"),
        default("doNotRunExtensionsOnOverprovisionedVMs", "false").given("overprovision").since_version(2018, 10, 1),
        default("platformFaultDomainCount", "1").given("/zones.0").since_version(2017, 12, 1),
        default("platformFaultDomainCount", "5").since_version(2017, 12, 1),
        made("virtualMachineProfile?.timeCreated", "{created}").since_version(2023, 9, 1),
        default("virtualMachineProfile?.osProfile?.allowExtensionOperations", "true").since_version(2020, 12, 1),
        default("virtualMachineProfile?.osProfile?.requireGuestProvisionSignal", "true").since_version(2020, 12, 1),
        default("virtualMachineProfile?.osProfile?.linuxConfiguration?.disablePasswordAuthentication", "false"),
        default("virtualMachineProfile?.osProfile?.linuxConfiguration?.provisionVMAgent", "true").since_version(2018, 6, 1),
        default("virtualMachineProfile?.osProfile?.windowsConfiguration?.provisionVMAgent", "true"),
        default("virtualMachineProfile?.osProfile?.windowsConfiguration?.enableAutomaticUpdates", "true"),
        default("virtualMachineProfile?.storageProfile?.osDisk?.caching", "None"),
        default("virtualMachineProfile?.networkProfile?.networkInterfaceConfigurations.*.properties.disableTcpStateTracking", "false")
            .since_version(2022, 8, 1),
        default("virtualMachineProfile?.networkProfile?.networkInterfaceConfigurations.*.properties.dnsSettings.dnsServers", "[]"),
        default("virtualMachineProfile?.networkProfile?.networkInterfaceConfigurations.*.properties.enableIPForwarding", "false"),
        default("virtualMachineProfile?.networkProfile?.networkInterfaceConfigurations.*.properties.ipConfigurations.*.properties.privateIPAddressVersion", "IPv4"),
        default("virtualMachineProfile?.osProfile?.secrets", "[]"),
        secret("virtualMachineProfile?.osProfile?.adminPassword"),
        secret("virtualMachineProfile?.osProfile?.customData"),
        secret("virtualMachineProfile?.extensionProfile?.extensions?.*.properties?.protectedSettings"),
    ]),
    ("Compute/availabilitySets", &[
        default("/sku.name", "Aligned").when("managed", "true"),
        default("/sku.name", "Classic"),
        default("platformUpdateDomainCount", "5"),
        default("platformFaultDomainCount", "3"),
    ]),
    ("Compute/disks Compute/snapshots", &[
        made("uniqueId", "{guid:disk}"),
        made("timeCreated", "{created}"),
        default("/sku.name", "Standard_LRS"),
        made("/sku.tier", "Standard"),
        made("/sku.tier", "Premium").when("/sku.name", "Premium_LRS"),
        default("diskSizeGB", "30"),
        default("encryption.type", "EncryptionAtRestWithPlatformKey").since_version(2019, 7, 1),
        default("networkAccessPolicy", "AllowAll").since_version(2020, 5, 1),
        default("publicNetworkAccess", "Enabled").since_version(2021, 4, 1),
        made("/sku.tier", "Premium").when("/sku.name", "PremiumV2_LRS"),
        made("/sku.tier", "Premium").when("/sku.name", "Premium_ZRS"),
        made("/sku.tier", "Ultra").when("/sku.name", "UltraSSD_LRS"),
    ]),
    ("Compute/proximityPlacementGroups", &[default("proximityPlacementGroupType", "Standard")]),
    ("Compute/galleries", &[made("identifier.uniqueName", "{sub}-{name}")]),
    ("Compute/hostGroups/hosts", &[made("hostId", "{guid:host}")]),
    ("Compute/diskEncryptionSets", &[default("encryptionType", "EncryptionAtRestWithCustomerKey")]),
    ("VirtualMachineImages/imageTemplates", &[
        made("exactStagingResourceGroup", "/subscriptions/{sub}/resourceGroups/IT_{group}_{name}_{guid:staging}"),
    ]),
    ("AVS/privateClouds", &[
        made("circuit.expressRouteID", "/subscriptions/{guid:host}/resourceGroups/tnt-{hash:tenant}/providers/Microsoft.Network/expressRouteCircuits/tnt-{hash:tenant}-er"),
        made("circuit.expressRoutePrivatePeeringID", "{@circuit.expressRouteID}/peerings/AzurePrivatePeering"),
        made("endpoints", r#"{"vcsa": "https://vc.{hash:cloud}.{location}.avs.azure.com/", "nsxtManager": "https://nsx.{hash:cloud}.{location}.avs.azure.com/", "hcxCloudManager": "https://hcx.{hash:cloud}.{location}.avs.azure.com/"}"#),
    ]),
    ("AVS/privateClouds/authorizations", &[made("expressRouteAuthorizationKey", "{guid:key}")]),
];

/// Members that Compute and Network answer with as booleans, though templates send `"true"`.
#[rustfmt::skip]
pub const BOOLEAN_MEMBERS: &[&str] = &[
    "allowExtensionOperations", "allowForwardedTraffic", "allowGatewayTransit", "allowVirtualNetworkAccess",
    "autoUpgradeMinorVersion", "defaultOutboundAccess", "disableBgpRoutePropagation", "disableOutboundSnat",
    "disablePasswordAuthentication", "doNotRunExtensionsOnOverprovisionedVMs", "enableAcceleratedNetworking",
    "enableAutomaticUpdates", "enableAutomaticUpgrade", "enableDdosProtection", "enableFloatingIP",
    "enableIPForwarding", "enableTcpReset", "enabled", "encryptionAtHost", "managed", "overprovision", "primary",
    "provisionVMAgent", "registrationEnabled", "secureBootEnabled", "singlePlacementGroup", "ultraSSDEnabled",
    "useRemoteGateways", "vTpmEnabled", "writeAcceleratorEnabled", "zoneBalance",
];

/// Members that Compute and Network answer with as whole numbers, though templates send `"2"`.
#[rustfmt::skip]
pub const NUMBER_MEMBERS: &[&str] = &[
    "allocatedOutboundPorts", "backendPort", "capacity", "diskSizeGB", "drainTimeoutInSec", "frontendPort", "frontendPortRangeEnd",
    "frontendPortRangeStart", "idleTimeoutInMinutes", "intervalInSeconds", "lun", "numberOfProbes",
    "platformFaultDomainCount", "platformUpdateDomainCount", "port", "prefixLength", "priority", "requestTimeout", "ttl",
];

/// How Compute and Network spell the members that armlet reads or fills. Clients may use any case.
#[rustfmt::skip]
pub const SPELLINGS: &[&str] = &[
    "access", "addressPrefix", "addressPrefixes", "addressSpace", "adminPassword", "adminUsername",
    "availabilitySet", "backendAddressPool", "backendAddressPools", "caching", "capacity", "computerName",
    "computerNamePrefix", "cookieBasedAffinity", "createOption", "customData", "dataDisks", "delegations", "direction", "diskSizeGB",
    "dnsServers", "dnsSettings", "domainNameLabel", "enableIPForwarding", "frontendIPConfiguration",
    "frontendIPConfigurations", "gatewayIPConfigurations", "hardwareProfile", "id", "idleTimeoutInMinutes",
    "imageReference", "inboundNatPools", "inboundNatRules", "ipConfigurations", "linuxConfiguration",
    "loadBalancerBackendAddressPools", "loadBalancerInboundNatRules", "loadBalancingRules", "lun", "managedDisk",
    "name", "natGateway", "networkInterfaceConfigurations", "networkInterfaces", "networkProfile",
    "networkSecurityGroup", "nextHopIpAddress", "nextHopType", "osDisk", "osProfile", "osType", "outboundRules",
    "platformFaultDomainCount", "platformUpdateDomainCount", "port", "priority", "privateIPAddress",
    "privateIPAddressVersion", "privateIPAllocationMethod", "probes", "properties", "protectedSettings",
    "protocol", "publicIPAddress", "publicIPAddressConfiguration", "publicIPAddressVersion",
    "publicIPAllocationMethod", "remoteVirtualNetwork", "routeTable", "routes", "ruleType", "securityRules",
    "serviceEndpoints", "serviceName", "storageAccountType", "storageProfile", "subnet", "subnets", "vhd",
    "virtualMachineProfile", "virtualNetwork", "virtualNetworkPeerings", "vmSize", "windowsConfiguration",
];
