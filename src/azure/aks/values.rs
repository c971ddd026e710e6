//! How AKS reads a request: spellings, ranges, and what an update may change.
//!
//! Source: the REST specification, 2026, and the AKS documentation on limits. Paths are as in [`super::fields`].

/// A field whose values AKS reads in any case and writes back in these spellings.
pub struct Choice {
    pub path: &'static str,
    pub values: &'static [&'static str],
    /// No other value is accepted. Most sets grow with every release, so most are open.
    pub closed: bool,
}

const fn open(path: &'static str, values: &'static [&'static str]) -> Choice {
    Choice { path, values, closed: false }
}

const fn closed(path: &'static str, values: &'static [&'static str]) -> Choice {
    Choice { path, values, closed: true }
}

/// How one kind of body is read.
pub struct Schema {
    pub choices: &'static [Choice],
    /// A number with its least and its most.
    pub ranges: &'static [(&'static str, i64, i64)],
    /// Set by AKS. Clients send them back, and they are ignored.
    pub read_only: &'static [&'static str],
    /// Objects that an update replaces whole. In any other, an omitted member keeps its value.
    pub replaced: &'static [&'static str],
    /// Fixed at creation.
    pub fixed: &'static [&'static str],
}

#[rustfmt::skip]
pub const CLUSTER: Schema = Schema {
    choices: &[
        open("/identity.type", &["SystemAssigned", "UserAssigned", "None"]),
        open("/sku.name", &["Base", "Basic", "Automatic"]),
        open("/sku.tier", &["Free", "Paid", "Standard", "Premium"]),
        open("supportPlan", &["KubernetesOfficial", "AKSLongTermSupport"]),
        open("autoUpgradeProfile.upgradeChannel", &["none", "patch", "stable", "rapid", "node-image"]),
        open("autoUpgradeProfile.nodeOSUpgradeChannel", &["None", "Unmanaged", "SecurityPatch", "NodeImage"]),
        closed("networkProfile.networkPlugin", &["azure", "kubenet", "none"]),
        open("networkProfile.networkPluginMode", &["overlay"]),
        open("networkProfile.networkPolicy", &["azure", "calico", "cilium", "none"]),
        open("networkProfile.networkDataplane", &["azure", "cilium"]),
        closed("networkProfile.loadBalancerSku", &["basic", "standard"]),
        open("networkProfile.outboundType",
            &["loadBalancer", "userDefinedRouting", "managedNATGateway", "userAssignedNATGateway", "none", "block"]),
        open("networkProfile.loadBalancerProfile.backendPoolType", &["nodeIPConfiguration", "nodeIP"]),
        open("nodeProvisioningProfile.mode", &["Manual", "Auto"]),
        open("serviceMeshProfile.mode", &["Istio", "Disabled"]),
    ],
    ranges: &[
        ("networkProfile.loadBalancerProfile.managedOutboundIPs.count", 0, 100),
        ("networkProfile.loadBalancerProfile.managedOutboundIPs.countIPv6", 0, 100),
        ("networkProfile.loadBalancerProfile.allocatedOutboundPorts", 0, 64_000),
        ("networkProfile.loadBalancerProfile.idleTimeoutInMinutes", 4, 120),
        ("networkProfile.natGatewayProfile.managedOutboundIPProfile.count", 1, 16),
        ("networkProfile.natGatewayProfile.idleTimeoutInMinutes", 4, 120),
        ("securityProfile.imageCleaner.intervalHours", 24, 2160),
    ],
    read_only: &[
        "/id", "/name", "/type", "/eTag", "/systemData", "/identity.principalId", "/identity.tenantId",
        "provisioningState", "powerState", "currentKubernetesVersion", "fqdn", "privateFQDN", "azurePortalFQDN",
        "maxAgentPools", "resourceUID", "privateLinkResources", "oidcIssuerProfile.issuerURL",
        "networkProfile.loadBalancerProfile.effectiveOutboundIPs",
        "networkProfile.natGatewayProfile.effectiveOutboundIPs",
        "ingressProfile.webAppRouting.identity", "httpProxyConfig.effectiveNoProxy",
    ],
    replaced: &[
        "/tags", "/identity.userAssignedIdentities", "aadProfile", "autoScalerProfile", "podIdentityProfile",
        "serviceMeshProfile", "networkProfile.kubeProxyConfig", "networkProfile.advancedNetworking",
        "securityProfile.azureKeyVaultKms", "securityProfile.defender", "azureMonitorProfile.metrics",
        "bootstrapProfile", "ingressProfile.webAppRouting",
    ],
    fixed: &[
        "dnsPrefix", "fqdnSubdomain", "nodeResourceGroup", "diskEncryptionSetID", "enableRBAC",
        "linuxProfile.adminUsername", "windowsProfile.adminUsername",
        "networkProfile.serviceCidr", "networkProfile.dnsServiceIP",
    ],
};

#[rustfmt::skip]
pub const POOL: Schema = Schema {
    choices: &[
        closed("osType", &["Linux", "Windows"]),
        closed("mode", &["System", "User", "Gateway", "ManagedSystem", "Machines"]),
        closed("type", &["VirtualMachineScaleSets", "AvailabilitySet", "VirtualMachines"]),
        closed("scaleSetPriority", &["Regular", "Spot", "Low"]),
        closed("scaleSetEvictionPolicy", &["Delete", "Deallocate"]),
        closed("scaleDownMode", &["Delete", "Deallocate"]),
        closed("osDiskType", &["Managed", "Ephemeral"]),
        closed("powerState.code", &["Running", "Stopped"]),
        open("osSKU", &[
            "Ubuntu", "Ubuntu2204", "Ubuntu2404", "AzureLinux", "AzureLinux3", "CBLMariner", "Mariner", "Flatcar",
            "Windows2019", "Windows2022", "Windows2025", "WindowsAnnual",
        ]),
        open("kubeletDiskType", &["OS", "Temporary"]),
        open("securityProfile.sshAccess", &["LocalUser", "Disabled", "EntraId"]),
        open("upgradeSettings.undrainableNodeBehavior", &["Cordon", "Schedule"]),
        open("localDNSProfile.mode", &["Preferred", "Required", "Disabled"]),
    ],
    ranges: &[
        ("osDiskSizeGB", 30, 2048),
        ("upgradeSettings.drainTimeoutInMinutes", 0, 1440),
        ("upgradeSettings.nodeSoakDurationInMinutes", 0, 30),
        ("gatewayProfile.publicIPPrefixSize", 28, 31),
        ("kubeletConfig.imageGcHighThreshold", 0, 100),
        ("kubeletConfig.imageGcLowThreshold", 0, 100),
    ],
    read_only: &[
        "provisioningState", "currentOrchestratorVersion", "nodeImageVersion", "eTag", "virtualMachineNodesStatus",
        "localDNSProfile.state",
    ],
    replaced: &[
        "tags", "nodeLabels", "virtualMachinesProfile", "localDNSProfile", "kubeletConfig", "linuxOSConfig",
    ],
    fixed: &[
        "osType", "maxPods", "osDiskSizeGB", "osDiskType", "vnetSubnetID", "podSubnetID", "spotMaxPrice",
        "scaleSetEvictionPolicy", "enableEncryptionAtHost", "enableUltraSSD", "enableNodePublicIP",
        "proximityPlacementGroupID", "hostGroupID", "gpuInstanceProfile",
    ],
};

/// Numbers for which clients send 0 to mean "not set".
pub const ZERO_IS_UNSET: &[&str] = &["osDiskSizeGB", "maxPods", "idleTimeoutInMinutes", "intervalHours"];

/// Objects whose keys and values are the user's own. An empty one is left out of replies.
pub const USER_KEYED: &[&str] =
    &["tags", "nodeLabels", "config", "userAssignedIdentities", "vnetDNSOverrides", "kubeDNSOverrides"];

/// Names of members that no path in these tables mentions.
#[rustfmt::skip]
pub const OTHER_NAMES: &[&str] = &[
    "properties", "location", "agentPoolProfiles", "kubernetesVersion", "vmSize", "servicePrincipalProfile",
    "clientId", "objectId", "resourceId", "secret", "ssh", "publicKeys", "keyData", "adminPassword", "podCidr",
    "outboundIPs", "publicIPs", "outboundIPPrefixes", "publicIPPrefixes", "authorizedIPRanges",
    "enablePrivateCluster",  "maxSurge", "kubeletidentity", "sourceResourceId", "dnsZoneResourceIds",
];

/// Strings that stay in a reply even when they are empty.
pub const KEPT_WHEN_EMPTY: &[&str] = &["metricLabelsAllowlist", "metricAnnotationsAllowList"];
