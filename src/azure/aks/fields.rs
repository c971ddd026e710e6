//! Which fields a cluster or a pool has at which api-version.
//!
//! Source: the models of each api-version from 2018 to 2026, and recorded replies for the fields that no
//! specification lists. A field that is not here exists at every version, so that unknown ones pass through.

use crate::azure::ApiVersion;

/// A month, as `yymm`.
pub(super) type Month = u16;

pub(super) const NEVER: Month = Month::MAX;

/// A field, by its dotted path beneath `properties`. A path that starts with `/` is beside `properties`.
pub struct Field {
    pub path: &'static str,
    stable: Month,
    preview: Month,
    removed: Month,
}

impl Field {
    pub fn exists_at(&self, version: ApiVersion) -> bool {
        let month =
            (version.date.year().clamp(2000, 2099) - 2000) as Month * 100 + version.date.month() as Month;
        (if version.is_preview() { self.preview } else { self.stable }..self.removed).contains(&month)
    }

    const fn until(self, removed: Month) -> Self {
        Field { removed, ..self }
    }
}

/// Whether an api-version has the field at `path`, and every object around it.
pub fn has(fields: &[Field], path: &str, version: ApiVersion) -> bool {
    let holds = |field: &&Field| {
        path.strip_prefix(field.path).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    };
    fields.iter().filter(holds).all(|field| field.exists_at(version))
}

/// In previews from the first month, and in stable versions from the second.
pub(super) const fn field(path: &'static str, preview: Month, stable: Month) -> Field {
    Field { path, stable, preview, removed: NEVER }
}

const fn since(path: &'static str, month: Month) -> Field {
    field(path, month, month)
}

const fn preview(path: &'static str, month: Month) -> Field {
    field(path, month, NEVER)
}

pub const CLUSTER: &[Field] = &[
    field("/eTag", 2402, 2510),
    since("/extendedLocation", 2103),
    since("/identity", 1904),
    since("/identity.userAssignedIdentities", 2006),
    field("/kind", 2402, 2508),
    since("/sku", 2003),
    since("aadProfile.adminGroupObjectIDs", 2003),
    since("aadProfile.adminUsers", 2201),
    since("aadProfile.enableAzureRBAC", 2006),
    since("aadProfile.managed", 2003),
    field("aiToolchainOperatorProfile", 2309, 2505),
    since("apiServerAccessProfile", 1908),
    since("apiServerAccessProfile.disableRunCommand", 2108),
    since("apiServerAccessProfile.enablePrivateClusterPublicFQDN", 2105),
    field("apiServerAccessProfile.enableVnetIntegration", 2204, 2501),
    since("apiServerAccessProfile.privateDNSZone", 2011),
    field("apiServerAccessProfile.subnetId", 2204, 2501),
    since("autoScalerProfile", 2002),
    since("autoScalerProfile.balance-similar-node-groups", 2003),
    field("autoScalerProfile.daemonset-eviction-for-empty-nodes", 2308, 2405),
    field("autoScalerProfile.daemonset-eviction-for-occupied-nodes", 2308, 2405),
    since("autoScalerProfile.expander", 2009),
    field("autoScalerProfile.ignore-daemonsets-utilization", 2308, 2405),
    since("autoScalerProfile.max-empty-bulk-delete", 2009),
    since("autoScalerProfile.max-node-provision-time", 2012),
    since("autoScalerProfile.max-total-unready-percentage", 2009),
    since("autoScalerProfile.new-pod-scale-up-delay", 2009),
    since("autoScalerProfile.ok-total-unready-count", 2009),
    since("autoScalerProfile.skip-nodes-with-local-storage", 2009),
    since("autoScalerProfile.skip-nodes-with-system-pods", 2009),
    since("autoUpgradeProfile", 2011),
    field("autoUpgradeProfile.nodeOSUpgradeChannel", 2210, 2306),
    field("azureMonitorProfile", 2207, 2301),
    field("azureMonitorProfile.appMonitoring", 2402, 2602),
    field("azureMonitorProfile.containerInsights", 2402, 2602),
    since("azurePortalFQDN", 2102),
    field("bootstrapProfile", 2401, 2501),
    preview("controlPlanePluginProfiles", 2310),
    preview("creationData", 2203),
    field("currentKubernetesVersion", 2111, 2204),
    since("disableLocalAccounts", 2103),
    since("diskEncryptionSetID", 2001),
    field("enableFIPS", 2510, 2602),
    preview("enableNamespaceResources", 2111),
    since("enablePodSecurityPolicy", 1902).until(2503),
    since("fqdnSubdomain", 2102),
    field("hostedSystemProfile", 2508, 2602),
    since("httpProxyConfig", 2103),
    preview("httpProxyConfig.effectiveNoProxy", 2203),
    field("httpProxyConfig.enabled", 2503, 2511),
    since("identityProfile", 1911),
    field("ingressProfile", 2203, 2401),
    field("ingressProfile.webAppRouting.identity", 2302, 2401),
    field("ingressProfile.webAppRouting.nginx", 2406, 2501),
    since("maxAgentPools", 1904),
    field("metricsProfile", 2307, 2402),
    field("networkProfile.advancedNetworking", 2403, 2409),
    field("networkProfile.advancedNetworking.performance", 2506, 2511),
    field("networkProfile.advancedNetworking.security.advancedNetworkPolicies", 2501, 2506),
    field("networkProfile.advancedNetworking.security.transitEncryption", 2502, 2511),
    since("networkProfile.dockerBridgeCidr", 1708).until(2304),
    since("networkProfile.ipFamilies", 2110),
    preview("networkProfile.kubeProxyConfig", 2208),
    since("networkProfile.loadBalancerProfile", 1908),
    field("networkProfile.loadBalancerProfile.backendPoolType", 2208, 2310),
    preview("networkProfile.loadBalancerProfile.clusterServiceLoadBalancerHealthProbeMode", 2402),
    since("networkProfile.loadBalancerSku", 1904),
    since("networkProfile.natGatewayProfile", 2107),
    since("networkProfile.networkDataplane", 2302),
    since("networkProfile.networkMode", 2002),
    field("networkProfile.networkPluginMode", 2204, 2302),
    since("networkProfile.outboundType", 1911),
    since("networkProfile.podCidrs", 2110),
    preview("networkProfile.podLinkLocalAccess", 2404),
    since("networkProfile.serviceCidrs", 2110),
    field("networkProfile.staticEgressGatewayProfile", 2402, 2501),
    field("nodeProvisioningProfile", 2309, 2505),
    field("nodeProvisioningProfile.defaultNodePools", 2503, 2505),
    field("nodeResourceGroupProfile", 2211, 2409),
    field("oidcIssuerProfile", 2111, 2209),
    since("podIdentityProfile", 2011),
    since("powerState", 2009),
    since("privateFQDN", 1910),
    since("privateLinkResources", 2103),
    since("publicNetworkAccess", 2108),
    field("resourceUID", 2307, 2308),
    preview("safeguardsProfile", 2311).until(2508),
    since("securityProfile", 2107),
    field("securityProfile.azureKeyVaultKms", 2202, 2206),
    field("securityProfile.customCATrustCertificates", 2209, 2501),
    field("securityProfile.defender", 2205, 2206),
    field("securityProfile.imageCleaner", 2207, 2302),
    preview("securityProfile.imageIntegrity", 2306),
    preview("securityProfile.nodeRestriction", 2206),
    field("securityProfile.workloadIdentity", 2203, 2302),
    field("serviceMeshProfile", 2302, 2308),
    field("serviceMeshProfile.istio.revisions", 2306, 2308),
    since("storageProfile", 2204),
    field("storageProfile.blobCSIDriver", 2205, 2209),
    preview("storageProfile.diskCSIDriver.version", 2204).until(2608),
    since("supportPlan", 2303),
    field("upgradeSettings", 2301, 2307),
    since("windowsProfile", 1904),
    since("windowsProfile.enableCSIProxy", 2103),
    since("windowsProfile.gmsaProfile", 2109),
    since("windowsProfile.licenseType", 2007),
    field("workloadAutoScalerProfile", 2205, 2211),
    field("workloadAutoScalerProfile.verticalPodAutoscaler", 2207, 2306),
    preview("workloadAutoScalerProfile.verticalPodAutoscaler.addonAutoscaling", 2308),
    preview("workloadAutoScalerProfile.verticalPodAutoscaler.controlledValues", 2207).until(2307),
    preview("workloadAutoScalerProfile.verticalPodAutoscaler.updateMode", 2207).until(2307),
];

pub const POOL: &[Field] = &[
    field("artifactStreamingProfile", 2309, 2602),
    since("availabilityZones", 1902),
    field("capacityReservationGroupID", 2111, 2310),
    since("creationData", 2108),
    field("currentOrchestratorVersion", 2203, 2204),
    field("eTag", 2402, 2510),
    since("enableAutoScaling", 1902),
    preview("enableCustomCATrust", 2204).until(2508),
    since("enableEncryptionAtHost", 2012),
    since("enableFIPS", 2103),
    since("enableNodePublicIP", 1906),
    since("enableUltraSSD", 2105),
    field("gatewayProfile", 2402, 2501),
    since("gpuInstanceProfile", 2103),
    field("gpuProfile", 2309, 2501),
    field("hostGroupID", 2201, 2206),
    since("kubeletConfig", 2011),
    since("kubeletDiskType", 2012),
    since("linuxOSConfig", 2011),
    field("localDNSProfile", 2503, 2509),
    since("maxCount", 1902),
    field("messageOfTheDay", 2111, 2410),
    since("minCount", 1902),
    since("mode", 2003),
    field("networkProfile", 2208, 2310),
    since("nodeImageVersion", 2004),
    preview("nodeInitializationTaints", 2310),
    since("nodeLabels", 1911),
    since("nodePublicIPPrefixID", 2102),
    since("nodeTaints", 1906),
    since("orchestratorVersion", 1902),
    since("osDiskType", 2009),
    since("osSKU", 2103),
    field("podIPAllocationMode", 2401, 2501),
    since("podSubnetID", 2011),
    since("powerState", 2009),
    since("provisioningState", 1902),
    since("proximityPlacementGroupID", 2006),
    since("scaleDownMode", 2107),
    since("scaleSetEvictionPolicy", 1906),
    since("scaleSetPriority", 1906),
    field("securityProfile", 2306, 2407),
    field("securityProfile.enableSecureBoot", 2311, 2407),
    field("securityProfile.enableVTPM", 2311, 2407),
    field("securityProfile.sshAccess", 2306, 2508),
    since("spotMaxPrice", 2002),
    since("tags", 1911),
    since("type", 1902),
    since("upgradeSettings", 2004),
    since("upgradeSettings.drainTimeoutInMinutes", 2306),
    preview("upgradeSettings.maxBlockedNodes", 2501),
    field("upgradeSettings.maxUnavailable", 2409, 2504),
    field("upgradeSettings.nodeSoakDurationInMinutes", 2309, 2311),
    field("upgradeSettings.undrainableNodeBehavior", 2404, 2501),
    preview("upgradeSettingsBlueGreen", 2506),
    preview("upgradeStrategy", 2506),
    field("virtualMachineNodesStatus", 2310, 2501),
    field("virtualMachinesProfile", 2310, 2501),
    field("windowsProfile", 2208, 2402),
    since("workloadRuntime", 2108),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_reaches_previews_first_and_can_leave_again() {
        let exists = |path, version: &str| {
            CLUSTER.iter().find(|field| field.path == path).unwrap().exists_at(version.parse().unwrap())
        };
        assert!(exists("/kind", "2024-09-02-preview") && !exists("/kind", "2024-09-01"));
        assert!(exists("/kind", "2025-08-01"));
        assert!(exists("networkProfile.dockerBridgeCidr", "2023-03-01"));
        assert!(!exists("networkProfile.dockerBridgeCidr", "2023-04-01"));
    }
}
