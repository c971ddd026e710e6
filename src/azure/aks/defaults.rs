//! What AKS fills in, and the days on which its habits changed.
//!
//! Sources: replies recorded between 2019 and 2026, where a change is dated between the last recording without it
//! and the first with it. Rows marked "Not recorded" come from general knowledge of AKS, unchecked.

use jiff::civil::{Date, date};
use serde_json::Value;

use super::fields::{Field, NEVER, field};

/// A value in a table.
#[derive(Clone, Copy)]
pub enum Constant {
    Null,
    Flag(bool),
    Number(u32),
    Text(&'static str),
    Texts(&'static [&'static str]),
    /// An object without members.
    Empty,
}

impl From<Constant> for Value {
    fn from(constant: Constant) -> Value {
        match constant {
            Null => Value::Null,
            Flag(flag) => flag.into(),
            Number(number) => number.into(),
            Text(text) => text.into(),
            Texts(texts) => texts.into(),
            Empty => Value::Object(serde_json::Map::new()),
        }
    }
}

use Constant::{Empty, Flag, Null, Number, Text, Texts};

/// A value that stands in wherever the field is unset.
pub struct Fill {
    /// The field, and the api-versions at which it is filled.
    pub field: Field,
    pub value: Constant,
    /// Only if this other field is set, and is not `false`.
    pub given: Option<&'static str>,
    pub from: Option<Date>,
    pub until: Date,
}

const fn fill(path: &'static str, value: Constant) -> Fill {
    Fill { field: field(path, 0, 0), value, given: None, from: None, until: Date::MAX }
}

impl Fill {
    const fn from(self, year: i16, month: i8, day: i8) -> Self {
        Fill { from: Some(date(year, month, day)), ..self }
    }

    const fn until(self, year: i16, month: i8, day: i8) -> Self {
        Fill { until: date(year, month, day), ..self }
    }

    const fn given(self, path: &'static str) -> Self {
        Fill { given: Some(path), ..self }
    }

    /// The first months, as `yymm`, of the previews and the stable versions that fill it.
    const fn at(self, preview: u16, stable: u16) -> Self {
        Fill { field: field(self.field.path, preview, stable), ..self }
    }
}

const ACNS_SECURITY: &str = "networkProfile.advancedNetworking.security.enabled";
const ACNS: &str = "networkProfile.advancedNetworking.enabled";
const ROUTING: &str = "ingressProfile.webAppRouting.enabled";
const VPA: &str = "workloadAutoScalerProfile.verticalPodAutoscaler.enabled";

/// Shown on every read of a cluster, as far as the api-version has the field.
#[rustfmt::skip]
pub const CLUSTER: &[Fill] = &[
    fill("/kind", Text("Base")).from(2024, 3, 1),
    fill("enableRBAC", Flag(true)),
    fill("supportPlan", Text("KubernetesOfficial")),
    fill("securityProfile", Empty).from(2022, 3, 1),
    fill("storageProfile.diskCSIDriver.enabled", Flag(true)),
    fill("storageProfile.diskCSIDriver.version", Text("v1")),
    fill("storageProfile.fileCSIDriver.enabled", Flag(true)),
    fill("storageProfile.snapshotController.enabled", Flag(true)),
    fill("oidcIssuerProfile.enabled", Flag(false)),
    fill("workloadAutoScalerProfile", Empty).from(2022, 10, 1),
    fill("autoUpgradeProfile.nodeOSUpgradeChannel", Text("NodeImage")).at(2306, 2306),
    fill("metricsProfile.costAnalysis.enabled", Flag(false)).from(2023, 10, 1),
    fill("nodeProvisioningProfile.mode", Text("Manual")).from(2023, 11, 1),
    fill("nodeProvisioningProfile.defaultNodePools", Text("Auto")).from(2025, 5, 20),
    fill("bootstrapProfile.artifactSource", Text("Direct")).from(2024, 3, 1),
    fill("hostedSystemProfile.enabled", Flag(false)).from(2025, 10, 20),
    fill("enableFIPS", Flag(false)).from(2025, 12, 1),
    fill("controlPlanePluginProfiles.azure-monitor-metrics-ccp.enableV2", Flag(true)).from(2024, 1, 1),
    fill("controlPlanePluginProfiles.gpu-provisioner.enableV2", Flag(true)).from(2025, 6, 15),
    fill("controlPlanePluginProfiles.karpenter.enableV2", Flag(true)).from(2024, 1, 1),
    fill("controlPlanePluginProfiles.kubelet-serving-csr-approver.enableV2", Flag(true)).from(2025, 4, 28),
    fill("controlPlanePluginProfiles.live-patching-controller.enableV2", Flag(true)).from(2024, 4, 28),
    fill("controlPlanePluginProfiles.static-egress-controller.enableV2", Flag(true)).from(2024, 4, 28),
    fill("networkProfile.networkPolicy", Text("none")).at(2310, 2405),
    fill("networkProfile.dockerBridgeCidr", Text("172.17.0.1/16")),
    fill("networkProfile.podLinkLocalAccess", Text("IMDS")).from(2024, 5, 20),
    fill("networkProfile.loadBalancerProfile.backendPoolType", Text("nodeIPConfiguration"))
        .given("networkProfile.loadBalancerProfile").at(2208, 2311),
    fill("networkProfile.loadBalancerProfile.clusterServiceLoadBalancerHealthProbeMode", Text("servicenodeport"))
        .given("networkProfile.loadBalancerProfile").from(2024, 3, 1).until(2024, 5, 1),
    fill("windowsProfile.enableCSIProxy", Flag(true)).given("windowsProfile"),
    fill("aadProfile.adminGroupObjectIDs", Null).given("aadProfile.managed"),
    fill("aadProfile.adminUsers", Null).given("aadProfile.managed"),
    // Not recorded.
    fill("networkProfile.advancedNetworking.security.advancedNetworkPolicies", Text("FQDN"))
        .given(ACNS_SECURITY).from(2025, 3, 1),
    fill("networkProfile.advancedNetworking.security.advancedNetworkPolicies", Text("None"))
        .given("networkProfile.advancedNetworking.security").from(2025, 3, 1),
    fill("networkProfile.advancedNetworking.performance.accelerationMode", Text("None")).given(ACNS).from(2025, 9, 1),
    fill("securityProfile.imageCleaner.intervalHours", Number(168)).given("securityProfile.imageCleaner.enabled"),
    fill("securityProfile.azureKeyVaultKms.keyVaultNetworkAccess", Text("Public"))
        .given("securityProfile.azureKeyVaultKms.enabled"),
    fill("ingressProfile.webAppRouting.nginx.defaultIngressControllerType", Text("AnnotationControlled")).given(ROUTING),
    fill("azureMonitorProfile.metrics.kubeStateMetrics", Empty).given("azureMonitorProfile.metrics.enabled"),
    fill("workloadAutoScalerProfile.verticalPodAutoscaler.addonAutoscaling", Text("Disabled")).given(VPA),
    fill("workloadAutoScalerProfile.verticalPodAutoscaler.controlledValues", Text("RequestsAndLimits")).given(VPA),
    fill("workloadAutoScalerProfile.verticalPodAutoscaler.updateMode", Text("Off")).given(VPA),
    fill("serviceMeshProfile.istio.components", Empty).given("serviceMeshProfile.istio"),
    fill("httpProxyConfig.enabled", Flag(true)).given("httpProxyConfig"),
    fill("safeguardsProfile.systemExcludedNamespaces",
        Texts(&["kube-system", "calico-system", "tigera-system", "gatekeeper-system"])).given("safeguardsProfile"),
];

/// Shown on every read of a pool, as far as the api-version has the field.
#[rustfmt::skip]
pub const POOL: &[Fill] = &[
    fill("kubeletDiskType", Text("OS")),
    fill("enableNodePublicIP", Flag(false)).from(2020, 6, 1),
    fill("nodeLabels", Empty).from(2020, 3, 20).until(2021, 9, 15),
    fill("enableFIPS", Flag(false)),
    fill("securityProfile.sshAccess", Text("LocalUser")).at(2306, NEVER),
    fill("securityProfile.sshAccess", Text("LocalUser")).from(2025, 11, 1),
    fill("securityProfile.enableVTPM", Flag(false)).from(2024, 2, 15),
    fill("securityProfile.enableSecureBoot", Flag(false)).from(2024, 2, 15),
    fill("upgradeStrategy", Text("Rolling")).from(2025, 8, 1),
    // Not recorded.
    fill("podIPAllocationMode", Text("DynamicIndividual")).given("podSubnetID").from(2024, 3, 1),
];

/// Shown once a cluster has an `autoScalerProfile`.
#[rustfmt::skip]
pub const AUTOSCALER: &[Fill] = &[
    fill("autoScalerProfile.balance-similar-node-groups", Text("false")),
    fill("autoScalerProfile.daemonset-eviction-for-empty-nodes", Flag(false)),
    fill("autoScalerProfile.daemonset-eviction-for-occupied-nodes", Flag(true)),
    fill("autoScalerProfile.expander", Text("random")),
    fill("autoScalerProfile.ignore-daemonsets-utilization", Flag(false)),
    fill("autoScalerProfile.max-empty-bulk-delete", Text("10")),
    fill("autoScalerProfile.max-graceful-termination-sec", Text("600")),
    fill("autoScalerProfile.max-node-provision-time", Text("15m")),
    fill("autoScalerProfile.max-total-unready-percentage", Text("45")),
    fill("autoScalerProfile.new-pod-scale-up-delay", Text("0s")),
    fill("autoScalerProfile.ok-total-unready-count", Text("3")),
    fill("autoScalerProfile.scale-down-delay-after-add", Text("10m")),
    fill("autoScalerProfile.scale-down-delay-after-delete", Text("10s")),
    fill("autoScalerProfile.scale-down-delay-after-failure", Text("3m")),
    fill("autoScalerProfile.scale-down-unneeded-time", Text("10m")),
    fill("autoScalerProfile.scale-down-unready-time", Text("20m")),
    fill("autoScalerProfile.scale-down-utilization-threshold", Text("0.5")),
    fill("autoScalerProfile.scan-interval", Text("10s")),
    fill("autoScalerProfile.skip-nodes-with-local-storage", Text("false")),
    fill("autoScalerProfile.skip-nodes-with-system-pods", Text("true")),
];

/// Written into a new cluster whose `sku.name` is `Automatic`. Not recorded.
#[rustfmt::skip]
pub const AUTOMATIC: &[Fill] = &[
    fill("/kind", Text("Automatic")),
    fill("/sku.tier", Text("Standard")),
    fill("aadProfile.managed", Flag(true)),
    fill("aadProfile.enableAzureRBAC", Flag(true)),
    fill("addonProfiles.azureKeyvaultSecretsProvider.enabled", Flag(true)),
    fill("addonProfiles.azureKeyvaultSecretsProvider.config.enableSecretRotation", Text("true")),
    fill("addonProfiles.azurepolicy.enabled", Flag(true)),
    fill("apiServerAccessProfile.enableVnetIntegration", Flag(true)),
    fill("autoUpgradeProfile.upgradeChannel", Text("stable")),
    fill("disableLocalAccounts", Flag(true)),
    fill("ingressProfile.webAppRouting.enabled", Flag(true)),
    fill("networkProfile.networkPlugin", Text("azure")),
    fill("networkProfile.networkPluginMode", Text("overlay")),
    fill("networkProfile.networkDataplane", Text("cilium")),
    fill("nodeProvisioningProfile.mode", Text("Auto")),
    fill("nodeResourceGroupProfile.restrictionLevel", Text("ReadOnly")),
    fill("oidcIssuerProfile.enabled", Flag(true)),
    fill("securityProfile.imageCleaner.enabled", Flag(true)),
    fill("securityProfile.workloadIdentity.enabled", Flag(true)),
    fill("workloadAutoScalerProfile.keda.enabled", Flag(true)),
    fill("workloadAutoScalerProfile.verticalPodAutoscaler.enabled", Flag(true)),
];

/// An api-version reaches the regions about this many days after the date in its name.
pub const API_VERSION_DELAY_DAYS: i64 = 60;

/// A value that changed over the years: the first row, then each later one from its day.
pub struct Dated<T: 'static>(T, &'static [(Date, T)]);

impl<T: Copy> Dated<T> {
    pub fn on(&self, day: Date) -> T {
        self.1.iter().rfind(|row| row.0 <= day).map_or(self.0, |row| row.1)
    }
}

pub const MAX_AGENT_POOLS: Dated<u32> = Dated(8, &[(date(2020, 1, 1), 10), (date(2020, 9, 1), 100)]);
pub const MAX_NODES_IN_POOL: Dated<u32> = Dated(100, &[(date(2021, 3, 1), 1000)]);
pub const MAX_NODES_IN_CLUSTER: Dated<u32> = Dated(1000, &[(date(2022, 10, 1), 5000)]);

/// A pool that names no size gets one of several, by the capacity of the moment.
pub const SIZE_BY_CAPACITY: Date = date(2025, 5, 20);

/// From [`SIZE_BY_CAPACITY`] on, the commonest choice stands for them all.
pub const VM_SIZE: Dated<&str> = Dated("Standard_DS2_v2", &[(SIZE_BY_CAPACITY, "Standard_D4ds_v5")]);

/// The size of the nodes that AKS runs for a `ManagedSystem` pool.
pub const MANAGED_SYSTEM_SIZE: &str = "Standard_D4s_v3";

/// GiB of a managed OS disk, by the least vCPUs that get it. The rows by vCPUs are not recorded.
pub const OS_DISK_GIB: Dated<&[(u32, u32)]> = Dated(
    &[(0, 100)],
    &[(date(2020, 6, 1), &[(0, 128)]), (date(2022, 10, 1), &[(0, 128), (8, 256), (16, 512), (64, 1024)])],
);

/// The address space of the network that AKS makes for a cluster, and its subnet.
pub const MANAGED_NETWORK: Dated<(&str, &str)> =
    Dated(("10.0.0.0/8", "10.240.0.0/16"), &[(date(2022, 5, 1), ("10.224.0.0/12", "10.224.0.0/16"))]);

pub const POD_CIDR: &str = "10.244.0.0/16";
pub const SERVICE_CIDR: &str = "10.0.0.0/16";
pub const DNS_SERVICE_IP: &str = "10.0.0.10";

/// New pools are scale sets, not availability sets.
pub const SCALE_SETS: Date = date(2019, 10, 1);
/// One update may both scale a pool and turn its autoscaler on.
pub const SCALE_WITH_AUTOSCALER: Date = date(2020, 1, 1);
/// The load balancer is Standard unless told otherwise.
pub const STANDARD_LOAD_BALANCER: Date = date(2020, 4, 1);
/// A managed identity replaces any service principal.
pub const IDENTITY_REPLACES_PRINCIPAL: Date = date(2020, 6, 1);
/// Clusters below 1.19 list the dashboard add-on.
pub const DASHBOARD_LISTED: Date = date(2020, 6, 1);
/// A size whose local disk is large enough gets an ephemeral OS disk.
pub const EPHEMERAL_BY_DEFAULT: Date = date(2020, 11, 1);
/// A pool that has been written by itself, or updated, shows `enableAutoScaling`.
pub const AUTOSCALING_SHOWN: Date = date(2021, 9, 15);
/// A private cluster also has a public name.
pub const PUBLIC_FQDN: Date = date(2021, 8, 1);
/// A pool's taints can change.
pub const TAINT_UPDATES: Date = date(2022, 1, 1);
/// An ephemeral OS disk can sit on the temp disk.
pub const EPHEMERAL_ON_TEMP_DISK: Date = date(2022, 3, 1);
/// A Windows pool has an `osSKU`.
pub const WINDOWS_OS_SKUS: Date = date(2022, 7, 1);
/// A cluster's network can move to the overlay.
pub const OVERLAY_MIGRATION: Date = date(2023, 7, 1);
/// A cluster that names no version keeps the alias of the default minor.
pub const VERSION_ALIAS: Date = date(2023, 10, 10);
/// The list of versions marks the default.
pub const DEFAULT_VERSION_MARKED: Date = date(2023, 9, 1);
/// The reply to a cluster's PUT shows empty `nodeLabels` in its pools.
pub const EMPTY_MAPS_IN_REPLY: Date = date(2023, 10, 1);
/// AKS checks vCPU quota itself, instead of passing on Compute's refusal.
pub const OWN_QUOTA_CHECK: Date = date(2024, 1, 1);
/// `loadBalancerSku` reads back in lower case.
pub const LOWER_CASE_LOAD_BALANCER_SKU: Date = date(2024, 4, 1);
/// A pool that names no version keeps its cluster's alias.
pub const POOL_VERSION_ALIAS: Date = date(2024, 4, 25);
/// A cluster's entity tag is spelt `eTag`, not `etag`.
pub const CAMEL_CASE_ETAG: Date = date(2024, 5, 10);
/// An ephemeral OS disk of no given size takes the whole local disk.
pub const WHOLE_EPHEMERAL_DISK: Date = date(2024, 6, 1);
/// A Linux pool can move to another distribution.
pub const OS_SKU_MIGRATION: Date = date(2024, 8, 1);
/// The overlay is the default network, for Kubernetes from [`FIRST_OVERLAY_MINOR`].
pub const OVERLAY_BY_DEFAULT: Date = date(2024, 10, 1);
/// A cluster's first pools get `scaleDownMode`, and every new pool `maxUnavailable`.
pub const SCALE_DOWN_DEFAULTS: Date = date(2025, 2, 1);
/// A pool added later gets a `maxSurge`, as a cluster's first pools do from [`FIRST_SURGE_MINOR`].
pub const SURGE_ON_ADDED_POOLS: Date = date(2025, 7, 1);
/// The subcode of a 404 ends in `_HCPServerError`.
pub const SERVER_ERROR_SUBCODES: Date = date(2025, 7, 1);
/// No new cluster gets a Basic load balancer.
pub const BASIC_LOAD_BALANCER_RETIRED: Date = date(2025, 10, 1);

pub const FIRST_OVERLAY_MINOR: u16 = 30;
pub const FIRST_SURGE_MINOR: u16 = 28;
/// From this minor pools may lag the control plane by three minors, not two.
pub const FIRST_WIDE_SKEW_MINOR: u16 = 28;
/// From this minor only a cluster with Entra ID can drop its local accounts.
pub const FIRST_ENTRA_ONLY_MINOR: u16 = 25;
/// From this minor Windows pools run Windows Server 2022.
pub const FIRST_WINDOWS_2022_MINOR: u16 = 25;

/// Add-ons that get a managed identity of their own, named `{add-on}-{cluster}` in lower case.
pub const ADDONS_WITH_IDENTITY: &[&str] = &[
    "aciConnectorLinux",
    "azureKeyvaultSecretsProvider",
    "azurepolicy",
    "gitops",
    "httpApplicationRouting",
    "ingressApplicationGateway",
    "omsagent",
    "openServiceMesh",
];

/// The addresses that AKS keeps for itself. Source: its documentation on networking.
pub const RESERVED_RANGES: [&str; 4] = ["169.254.0.0/16", "172.30.0.0/16", "172.31.0.0/16", "192.0.2.0/24"];

/// The minor of each Istio revision, `asm-1-{minor}`, with its first day. Not recorded.
#[rustfmt::skip]
pub const MESH_REVISIONS: &[(Date, u16)] = &[
    (date(2023, 4, 1), 17), (date(2023, 12, 1), 18), (date(2024, 1, 20), 19), (date(2024, 2, 20), 20),
    (date(2024, 5, 15), 21), (date(2024, 7, 20), 22), (date(2024, 10, 10), 23), (date(2025, 2, 15), 24),
    (date(2025, 5, 10), 25), (date(2025, 7, 20), 26), (date(2025, 10, 1), 27), (date(2026, 1, 20), 28),
    (date(2026, 4, 20), 29),
];

/// The roles that another service can be bound to, each with that service's resource type. Not recorded.
pub const TRUSTED_ACCESS_ROLES: &[(&str, &str)] = &[
    ("Microsoft.DataProtection/backupVaults", "backup-operator"),
    ("Microsoft.MachineLearningServices/workspaces", "inference-v1"),
    ("Microsoft.MachineLearningServices/workspaces", "mlworkload"),
    ("Microsoft.Security/pricings", "microsoft-defender-operator"),
];

/// The hosts that nodes must reach over HTTPS, by AKS's categories. Not recorded.
pub const OUTBOUND_ENDPOINTS: &[(&str, &[&str])] = &[
    ("azure-resource-management", &["management.azure.com", "login.microsoftonline.com"]),
    ("images", &["mcr.microsoft.com", "*.data.mcr.microsoft.com"]),
    ("artifacts", &["packages.microsoft.com", "acs-mirror.azureedge.net"]),
];
