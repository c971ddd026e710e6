//! Which fields a cluster or a pool has at which api-version.
//!
//! Source: the models of each api-version from 2018 to 2026, and recorded replies for the fields that no
//! specification lists. A field that is not here exists at every version, as far as these tables go.

use crate::azure::ApiVersion;
use crate::azure::facts::row::{Fact, member};

/// Whether an api-version has the field at `path`, and every object around it.
pub fn has(fields: &[Fact], path: &str, version: ApiVersion) -> bool {
    let holds = |field: &&Fact| path == field.path || is_within(path, field.path);
    fields.iter().filter(holds).all(|field| field.is_in(version))
}

/// Whether `path` leads to something inside the object at `outer`.
pub fn is_within(path: &str, outer: &str) -> bool {
    path.strip_prefix(outer).is_some_and(|rest| rest.starts_with('.'))
}

#[rustfmt::skip]
pub const CLUSTER: &[Fact] = &[
    member("/eTag").since_preview(2024, 2, 1).since_version(2025, 10, 1),
    member("/extendedLocation").since_version(2021, 3, 1),
    member("/identity").since_version(2019, 4, 1),
    member("/identity.userAssignedIdentities").since_version(2020, 6, 1),
    member("/kind").since_preview(2024, 2, 1).since_version(2025, 8, 1),
    member("/sku").since_version(2020, 3, 1),
    member("aadProfile.adminGroupObjectIDs").since_version(2020, 3, 1),
    member("aadProfile.adminUsers").since_version(2022, 1, 1),
    member("aadProfile.enableAzureRBAC").since_version(2020, 6, 1),
    member("aadProfile.managed").since_version(2020, 3, 1),
    member("aiToolchainOperatorProfile").since_preview(2023, 9, 1).since_version(2025, 5, 1),
    member("apiServerAccessProfile").since_version(2019, 8, 1),
    member("apiServerAccessProfile.disableRunCommand").since_version(2021, 8, 1),
    member("apiServerAccessProfile.enablePrivateClusterPublicFQDN").since_version(2021, 5, 1),
    member("apiServerAccessProfile.enableVnetIntegration").since_preview(2022, 4, 1).since_version(2025, 1, 1),
    member("apiServerAccessProfile.privateDNSZone").since_version(2020, 11, 1),
    member("apiServerAccessProfile.subnetId").since_preview(2022, 4, 1).since_version(2025, 1, 1),
    member("autoScalerProfile").since_version(2020, 2, 1),
    member("autoScalerProfile.balance-similar-node-groups").since_version(2020, 3, 1),
    member("autoScalerProfile.daemonset-eviction-for-empty-nodes").since_preview(2023, 8, 1).since_version(2024, 5, 1),
    member("autoScalerProfile.daemonset-eviction-for-occupied-nodes")
        .since_preview(2023, 8, 1).since_version(2024, 5, 1),
    member("autoScalerProfile.expander").since_version(2020, 9, 1),
    member("autoScalerProfile.ignore-daemonsets-utilization").since_preview(2023, 8, 1).since_version(2024, 5, 1),
    member("autoScalerProfile.max-empty-bulk-delete").since_version(2020, 9, 1),
    member("autoScalerProfile.max-node-provision-time").since_version(2020, 12, 1),
    member("autoScalerProfile.max-total-unready-percentage").since_version(2020, 9, 1),
    member("autoScalerProfile.new-pod-scale-up-delay").since_version(2020, 9, 1),
    member("autoScalerProfile.ok-total-unready-count").since_version(2020, 9, 1),
    member("autoScalerProfile.skip-nodes-with-local-storage").since_version(2020, 9, 1),
    member("autoScalerProfile.skip-nodes-with-system-pods").since_version(2020, 9, 1),
    member("autoUpgradeProfile").since_version(2020, 11, 1),
    member("autoUpgradeProfile.nodeOSUpgradeChannel").since_preview(2022, 10, 1).since_version(2023, 6, 1),
    member("azureMonitorProfile").since_preview(2022, 7, 1).since_version(2023, 1, 1),
    member("azureMonitorProfile.appMonitoring").since_preview(2024, 2, 1).since_version(2026, 2, 1),
    member("azureMonitorProfile.containerInsights").since_preview(2024, 2, 1).since_version(2026, 2, 1),
    member("azurePortalFQDN").since_version(2021, 2, 1),
    member("bootstrapProfile").since_preview(2024, 1, 1).since_version(2025, 1, 1),
    member("controlPlanePluginProfiles").since_preview(2023, 10, 1).previews_only(),
    member("creationData").since_preview(2022, 3, 1).previews_only(),
    member("currentKubernetesVersion").since_preview(2021, 11, 1).since_version(2022, 4, 1),
    member("disableLocalAccounts").since_version(2021, 3, 1),
    member("diskEncryptionSetID").since_version(2020, 1, 1),
    member("enableFIPS").since_preview(2025, 10, 1).since_version(2026, 2, 1),
    member("enableNamespaceResources").since_preview(2021, 11, 1).previews_only(),
    member("enablePodSecurityPolicy").since_version(2019, 2, 1).before_version(2025, 3, 1),
    member("fqdnSubdomain").since_version(2021, 2, 1),
    member("hostedSystemProfile").since_preview(2025, 8, 1).since_version(2026, 2, 1),
    member("httpProxyConfig").since_version(2021, 3, 1),
    member("httpProxyConfig.effectiveNoProxy").since_preview(2022, 3, 1).previews_only(),
    member("httpProxyConfig.enabled").since_preview(2025, 3, 1).since_version(2025, 11, 1),
    member("identityProfile").since_version(2019, 11, 1),
    member("ingressProfile").since_preview(2022, 3, 1).since_version(2024, 1, 1),
    member("ingressProfile.webAppRouting.identity").since_preview(2023, 2, 1).since_version(2024, 1, 1),
    member("ingressProfile.webAppRouting.nginx").since_preview(2024, 6, 1).since_version(2025, 1, 1),
    member("maxAgentPools").since_version(2019, 4, 1),
    member("metricsProfile").since_preview(2023, 7, 1).since_version(2024, 2, 1),
    member("networkProfile.advancedNetworking").since_preview(2024, 3, 1).since_version(2024, 9, 1),
    member("networkProfile.advancedNetworking.performance").since_preview(2025, 6, 1).since_version(2025, 11, 1),
    member("networkProfile.advancedNetworking.security.advancedNetworkPolicies")
        .since_preview(2025, 1, 1).since_version(2025, 6, 1),
    member("networkProfile.advancedNetworking.security.transitEncryption")
        .since_preview(2025, 2, 1).since_version(2025, 11, 1),
    member("networkProfile.dockerBridgeCidr").since_version(2017, 8, 1).before_version(2023, 4, 1),
    member("networkProfile.ipFamilies").since_version(2021, 10, 1),
    member("networkProfile.kubeProxyConfig").since_preview(2022, 8, 1).previews_only(),
    member("networkProfile.loadBalancerProfile").since_version(2019, 8, 1),
    member("networkProfile.loadBalancerProfile.backendPoolType").since_preview(2022, 8, 1).since_version(2023, 10, 1),
    member("networkProfile.loadBalancerProfile.clusterServiceLoadBalancerHealthProbeMode")
        .since_preview(2024, 2, 1).previews_only(),
    member("networkProfile.loadBalancerSku").since_version(2019, 4, 1),
    member("networkProfile.natGatewayProfile").since_version(2021, 7, 1),
    member("networkProfile.networkDataplane").since_version(2023, 2, 1),
    member("networkProfile.networkMode").since_version(2020, 2, 1),
    member("networkProfile.networkPluginMode").since_preview(2022, 4, 1).since_version(2023, 2, 1),
    member("networkProfile.outboundType").since_version(2019, 11, 1),
    member("networkProfile.podCidrs").since_version(2021, 10, 1),
    member("networkProfile.podLinkLocalAccess").since_preview(2024, 4, 1).previews_only(),
    member("networkProfile.serviceCidrs").since_version(2021, 10, 1),
    member("networkProfile.staticEgressGatewayProfile").since_preview(2024, 2, 1).since_version(2025, 1, 1),
    member("nodeProvisioningProfile").since_preview(2023, 9, 1).since_version(2025, 5, 1),
    member("nodeProvisioningProfile.defaultNodePools").since_preview(2025, 3, 1).since_version(2025, 5, 1),
    member("nodeResourceGroupProfile").since_preview(2022, 11, 1).since_version(2024, 9, 1),
    member("oidcIssuerProfile").since_preview(2021, 11, 1).since_version(2022, 9, 1),
    member("podIdentityProfile").since_version(2020, 11, 1),
    member("powerState").since_version(2020, 9, 1),
    member("privateFQDN").since_version(2019, 10, 1),
    member("privateLinkResources").since_version(2021, 3, 1),
    member("publicNetworkAccess").since_version(2021, 8, 1),
    member("resourceUID").since_preview(2023, 7, 1).since_version(2023, 8, 1),
    member("safeguardsProfile").since_preview(2023, 11, 1).previews_only().before_version(2025, 8, 1),
    member("securityProfile").since_version(2021, 7, 1),
    member("securityProfile.azureKeyVaultKms").since_preview(2022, 2, 1).since_version(2022, 6, 1),
    member("securityProfile.customCATrustCertificates").since_preview(2022, 9, 1).since_version(2025, 1, 1),
    member("securityProfile.defender").since_preview(2022, 5, 1).since_version(2022, 6, 1),
    member("securityProfile.imageCleaner").since_preview(2022, 7, 1).since_version(2023, 2, 1),
    member("securityProfile.imageIntegrity").since_preview(2023, 6, 1).previews_only(),
    member("securityProfile.nodeRestriction").since_preview(2022, 6, 1).previews_only(),
    member("securityProfile.workloadIdentity").since_preview(2022, 3, 1).since_version(2023, 2, 1),
    member("serviceMeshProfile").since_preview(2023, 2, 1).since_version(2023, 8, 1),
    member("serviceMeshProfile.istio.revisions").since_preview(2023, 6, 1).since_version(2023, 8, 1),
    member("storageProfile").since_version(2022, 4, 1),
    member("storageProfile.blobCSIDriver").since_preview(2022, 5, 1).since_version(2022, 9, 1),
    member("storageProfile.diskCSIDriver.version").since_preview(2022, 4, 1).previews_only().before_version(2026, 8, 1),
    member("supportPlan").since_version(2023, 3, 1),
    member("upgradeSettings").since_preview(2023, 1, 1).since_version(2023, 7, 1),
    member("windowsProfile").since_version(2019, 4, 1),
    member("windowsProfile.enableCSIProxy").since_version(2021, 3, 1),
    member("windowsProfile.gmsaProfile").since_version(2021, 9, 1),
    member("windowsProfile.licenseType").since_version(2020, 7, 1),
    member("workloadAutoScalerProfile").since_preview(2022, 5, 1).since_version(2022, 11, 1),
    member("workloadAutoScalerProfile.verticalPodAutoscaler").since_preview(2022, 7, 1).since_version(2023, 6, 1),
    member("workloadAutoScalerProfile.verticalPodAutoscaler.addonAutoscaling")
        .since_preview(2023, 8, 1).previews_only(),
    member("workloadAutoScalerProfile.verticalPodAutoscaler.controlledValues")
        .since_preview(2022, 7, 1).previews_only().before_version(2023, 7, 1),
    member("workloadAutoScalerProfile.verticalPodAutoscaler.updateMode")
        .since_preview(2022, 7, 1).previews_only().before_version(2023, 7, 1),
];

#[rustfmt::skip]
pub const POOL: &[Fact] = &[
    member("artifactStreamingProfile").since_preview(2023, 9, 1).since_version(2026, 2, 1),
    member("availabilityZones").since_version(2019, 2, 1),
    member("capacityReservationGroupID").since_preview(2021, 11, 1).since_version(2023, 10, 1),
    member("creationData").since_version(2021, 8, 1),
    member("currentOrchestratorVersion").since_preview(2022, 3, 1).since_version(2022, 4, 1),
    member("eTag").since_preview(2024, 2, 1).since_version(2025, 10, 1),
    member("enableAutoScaling").since_version(2019, 2, 1),
    member("enableCustomCATrust").since_preview(2022, 4, 1).previews_only().before_version(2025, 8, 1),
    member("enableEncryptionAtHost").since_version(2020, 12, 1),
    member("enableFIPS").since_version(2021, 3, 1),
    member("enableNodePublicIP").since_version(2019, 6, 1),
    member("enableUltraSSD").since_version(2021, 5, 1),
    member("gatewayProfile").since_preview(2024, 2, 1).since_version(2025, 1, 1),
    member("gpuInstanceProfile").since_version(2021, 3, 1),
    member("gpuProfile").since_preview(2023, 9, 1).since_version(2025, 1, 1),
    member("hostGroupID").since_preview(2022, 1, 1).since_version(2022, 6, 1),
    member("kubeletConfig").since_version(2020, 11, 1),
    member("kubeletDiskType").since_version(2020, 12, 1),
    member("linuxOSConfig").since_version(2020, 11, 1),
    member("localDNSProfile").since_preview(2025, 3, 1).since_version(2025, 9, 1),
    member("maxCount").since_version(2019, 2, 1),
    member("messageOfTheDay").since_preview(2021, 11, 1).since_version(2024, 10, 1),
    member("minCount").since_version(2019, 2, 1),
    member("mode").since_version(2020, 3, 1),
    member("networkProfile").since_preview(2022, 8, 1).since_version(2023, 10, 1),
    member("nodeImageVersion").since_version(2020, 4, 1),
    member("nodeInitializationTaints").since_preview(2023, 10, 1).previews_only(),
    member("nodeLabels").since_version(2019, 11, 1),
    member("nodePublicIPPrefixID").since_version(2021, 2, 1),
    member("nodeTaints").since_version(2019, 6, 1),
    member("orchestratorVersion").since_version(2019, 2, 1),
    member("osDiskType").since_version(2020, 9, 1),
    member("osSKU").since_version(2021, 3, 1),
    member("podIPAllocationMode").since_preview(2024, 1, 1).since_version(2025, 1, 1),
    member("podSubnetID").since_version(2020, 11, 1),
    member("powerState").since_version(2020, 9, 1),
    member("provisioningState").since_version(2019, 2, 1),
    member("proximityPlacementGroupID").since_version(2020, 6, 1),
    member("scaleDownMode").since_version(2021, 7, 1),
    member("scaleSetEvictionPolicy").since_version(2019, 6, 1),
    member("scaleSetPriority").since_version(2019, 6, 1),
    member("securityProfile").since_preview(2023, 6, 1).since_version(2024, 7, 1),
    member("securityProfile.enableSecureBoot").since_preview(2023, 11, 1).since_version(2024, 7, 1),
    member("securityProfile.enableVTPM").since_preview(2023, 11, 1).since_version(2024, 7, 1),
    member("securityProfile.sshAccess").since_preview(2023, 6, 1).since_version(2025, 8, 1),
    member("spotMaxPrice").since_version(2020, 2, 1),
    member("tags").since_version(2019, 11, 1),
    member("type").since_version(2019, 2, 1),
    member("upgradeSettings").since_version(2020, 4, 1),
    member("upgradeSettings.drainTimeoutInMinutes").since_version(2023, 6, 1),
    member("upgradeSettings.maxBlockedNodes").since_preview(2025, 1, 1).previews_only(),
    member("upgradeSettings.maxUnavailable").since_preview(2024, 9, 1).since_version(2025, 4, 1),
    member("upgradeSettings.nodeSoakDurationInMinutes").since_preview(2023, 9, 1).since_version(2023, 11, 1),
    member("upgradeSettings.undrainableNodeBehavior").since_preview(2024, 4, 1).since_version(2025, 1, 1),
    member("upgradeSettingsBlueGreen").since_preview(2025, 6, 1).previews_only(),
    member("upgradeStrategy").since_preview(2025, 6, 1).previews_only(),
    member("virtualMachineNodesStatus").since_preview(2023, 10, 1).since_version(2025, 1, 1),
    member("virtualMachinesProfile").since_preview(2023, 10, 1).since_version(2025, 1, 1),
    member("windowsProfile").since_preview(2022, 8, 1).since_version(2024, 2, 1),
    member("workloadRuntime").since_version(2021, 8, 1),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_reaches_previews_first_and_can_leave_again() {
        let exists = |path, version: &str| {
            CLUSTER.iter().find(|field| field.path == path).unwrap().is_in(version.parse().unwrap())
        };
        assert!(exists("/kind", "2024-09-02-preview") && !exists("/kind", "2024-09-01"));
        assert!(exists("/kind", "2025-08-01"));
        assert!(exists("networkProfile.dockerBridgeCidr", "2023-03-01"));
        assert!(!exists("networkProfile.dockerBridgeCidr", "2023-04-01"));
    }
}
