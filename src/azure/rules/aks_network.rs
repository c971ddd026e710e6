//! What AKS refuses in a cluster's network.
//!
//! Sources: public bug reports, Microsoft's documentation and recordings of Azure. An inferred rule takes its code
//! from AKS's published list of error codes where that has one.

use jiff::civil::date;

use super::Rule;

rules! {
    "AKS: networking";

    WINDOWS_CNI = Rule::flat("windows-cni", 400, "AzureCNIOnlyForWindows")
        .when("A cluster has a `windowsProfile` and a network plugin other than `azure`.")
        .says("Windows agent pools can only be added to AKS clusters using Azure-CNI.");
    BASIC_LB = Rule::flat("basic-lb", 400, "InvalidLoadBalancerSku")
        .when("A new cluster asks for a Basic load balancer after 30 September 2025.")
        .says("Load Balancer SKU 'basic' is invalid; must use 'standard'.")
        .inferred();
    BASIC_LB_FEATURE = Rule::flat("basic-lb-feature", 400, "UnexpectedLoadBalancerSkuForCurrentOutboundConfiguration")
        .when("A cluster with a Basic load balancer is private, or has an outbound type other than `loadBalancer`.")
        .says("{feature} requires a Standard load balancer.")
        .inferred();
    SUBNET_MISSING = Rule::flat("subnet-missing", 400, "SubnetNotFound")
        .when("`vnetSubnetID` or `podSubnetID` names a subnet that does not exist.")
        .says("Could not find subnet {subnet} in vnet {vnet} from resource group {group} of subscription {sub}.");
    SUBNET_ID = Rule::flat("subnet-id", 400, "InvalidSubnetSourceID")
        .when("`vnetSubnetID` or `podSubnetID` is not the id of a subnet.")
        .says("'{subnet}' is not the resource id of a subnet.")
        .inferred();
    SUBNET_DELEGATED = Rule::flat("subnet-delegated", 400, "SubnetIsDelegated")
        .when("A pool's nodes are put in a subnet that is delegated to another service.")
        .says("Subnet {subnet} is delegated to {service} and cannot be used by agent pool '{pool}'.")
        .inferred();
    SUBNET_NETWORK = Rule::flat("subnet-network", 400, "InvalidParameter")
        .when("The pools of a cluster are not all in one virtual network.")
        .says("The value of parameter agentPoolProfile.vnetSubnetID is invalid. Error details: agent pool '{pool}' is not in the virtual network of the cluster.")
        .inferred();
    POD_SUBNET = Rule::flat("pod-subnet", 400, "InvalidParameter")
        .when("A pool has a `podSubnetID` without a `vnetSubnetID`, or with the overlay.")
        .says("The value of parameter agentPoolProfile.podSubnetID is invalid. Error details: a pod subnet cannot be used {reason}.")
        .examples(&[("reason", "without a node subnet")])
        .inferred();
    SUBNET_SMALL = Rule::flat("subnet-small", 400, "InsufficientSubnetSize")
        .when("The nodes in a subnet, and with flat Azure CNI their `maxPods` each, need more addresses than it has.")
        .says("Pre-allocated IPs {wanted} exceeds IPs available {available} in Subnet Cidr {cidr}, Subnet Name {subnet}. http://aka.ms/aks/insufficientsubnetsize")
        .said_before(&[(date(2020, 1, 1), "Pre-allocated IPs {wanted} exceeds IPs available in Subnet {available}")])
        .examples(&[("wanted", "62"), ("available", "27"), ("cidr", "10.224.0.0/27"), ("subnet", "nodes")]);
    POD_CIDR_SMALL = Rule::flat("pod-cidr-small", 400, "InsufficientSubnetSize")
        .when("With an overlay, `podCidr` holds fewer /24 blocks than there can be nodes.")
        .says("Pre-allocated IPs {wanted} exceeds IPs available {available} in Subnet Cidr {cidr}, Subnet Name networkProfile.podCIDR. If Autoscaler is enabled, the max-count from each nodepool is counted towards this total (which means that pre-allocated IPs count represents a theoretical max value, not the actual number of IPs requested). http://aka.ms/aks/insufficientsubnetsize");
    SERVICE_CIDR_OVERLAP = Rule::flat("service-cidr-overlap", 400, "ServiceCidrOverlapExistingSubnetsCidr")
        .when("`serviceCidr`, 10.0.0.0/16 unless given, overlaps a subnet of the cluster's network.")
        .says("The specified service CIDR {cidr} is conflicted with an existing subnet CIDR {other}");
    POD_CIDR_OVERLAP = Rule::flat("pod-cidr-overlap", 400, "PodCidrOverlapExistingSubnetsCidr")
        .when("`podCidr` overlaps the subnet of a pool's nodes.")
        .says("The specified pod CIDR {cidr} is conflicted with an existing subnet CIDR {other}")
        .inferred();
    POD_SERVICE_OVERLAP = Rule::flat("pod-service-overlap", 400, "PodCidrOverlapServiceCidr")
        .when("`podCidr` overlaps `serviceCidr`.")
        .says("The pod CIDR {cidr} overlaps the service CIDR {other}.")
        .inferred();
    SERVICE_CIDR_LARGE = Rule::flat("service-cidr-large", 400, "InvalidParameter")
        .when("`serviceCidr` is a /12 or larger.")
        .says("The value of parameter networkProfile.serviceCidr is invalid. Error details: {cidr} is not smaller than /12.")
        .inferred();
    SERVICE_CIDR_RESERVED = Rule::flat("service-cidr-reserved", 400, "ServiceCidrOverlapping")
        .when("`serviceCidr` overlaps 172.30.0.0/16, 172.31.0.0/16, 169.254.0.0/16 or 192.0.2.0/24, which AKS keeps for itself.")
        .says("The service CIDR {cidr} overlaps the reserved range {other}.")
        .inferred();
    CIDR_SYNTAX = Rule::flat("cidr-syntax", 400, "CidrStringParseError")
        .when("`serviceCidr`, `podCidr` or an authorized IP range does not parse.")
        .says("Cidr is invalid");
    DNS_IP_OUTSIDE = Rule::flat("dns-ip-outside", 400, "DnsServiceIpOutOfServiceCidr")
        .when("`dnsServiceIP`, 10.0.0.10 unless given, lies outside `serviceCidr`.")
        .says("The DNS service IP {ip} is out of the range defined by service CIDR {cidr}.");
    DNS_IP_FIRST = Rule::flat("dns-ip-first", 400, "DnsServiceIpConflicting")
        .when("`dnsServiceIP` is the first address of `serviceCidr`, which the API server holds.")
        .says("The DNS service IP {ip} conflicts with the address of the API server.")
        .inferred();
    CILIUM_POLICY = Rule::flat("cilium-policy", 400, "NetworkPolicyNotSupported")
        .subcode("NetworkPolicyCiliumRequiresCiliumDataplane")
        .when("`networkPolicy` is `cilium` without the Cilium data plane.")
        .says("Network Policy cilium requires NetworkDataplane cilium");
    CILIUM_DATAPLANE = Rule::flat("cilium-dataplane", 400, "BadRequest")
        .subcode("CiliumDataplaneRequiresNetworkPolicyCilium")
        .when("The Cilium data plane has another network policy.")
        .says("Cilium dataplane requires network policy cilium.");
    KUBENET_POLICY = Rule::flat("kubenet-policy", 400, "NetworkPolicyAzureNotSupportedForKubenet")
        .when("`networkPolicy` is `azure` with kubenet.")
        .says("Network policy azure is not supported for network plugin kubenet.")
        .inferred();
    NO_PLUGIN_POLICY = Rule::flat("no-plugin-policy", 400, "NetworkPolicyNotSupportedForNone")
        .when("`networkPolicy` is `azure` or `calico`, and `networkPlugin` is `none`.")
        .says("No network policy is supported for network plugin none.")
        .inferred();
    DUAL_STACK_FLAT = Rule::flat("dual-stack-flat", 400, "UnsupportedDualStackNetworkPlugin")
        .when("`ipFamilies` has IPv6 with Azure CNI, without the overlay.")
        .says("Dual-stack networking is not supported for network plugin azure without the overlay.")
        .inferred();
    PLUGIN_NEEDED = Rule::flat("plugin-needed", 400, "InvalidParameter")
        .when("The overlay, the Cilium data plane or a pod subnet is asked for without the `azure` network plugin.")
        .says("The value of parameter networkProfile.networkPlugin is invalid. Error details: {feature} requires network plugin azure.")
        .inferred();
    UDR_NO_TABLE = Rule::flat("udr-no-table", 400, "ExistingRouteTableNotAssociatedWithSubnet")
        .when("`outboundType` is `userDefinedRouting`, and a pool has no subnet with a route table.")
        .says("An existing route table has not been associated with the subnet of agent pool '{pool}'.")
        .inferred();
    UDR_NEXT_HOP = Rule::flat("udr-next-hop", 400, "RouteTableInvalidNextHop")
        .when("`outboundType` is `userDefinedRouting`, and the default route leads to the Internet.")
        .says("Default route 0.0.0.0/0 has a next hop of Internet but only next hops of VirtualAppliance or VirtualNetworkGateway are allowed. Please see http://aka.ms/aks/outboundtype for more details");
    NAT_OWN_NETWORK = Rule::flat("nat-own-network", 400, "ManagedNATGatewayWithCustomVNetNotAllowed")
        .when("`outboundType` is `managedNATGateway` in the user's own virtual network.")
        .says("Outbound type managedNATGateway is not allowed with a custom virtual network.")
        .inferred();
    NAT_GATEWAY_MISSING = Rule::flat("nat-gateway-missing", 400, "SubnetNotAssociatedWithNATGateway")
        .when("`outboundType` is `userAssignedNATGateway`, and a pool has no subnet with a NAT gateway.")
        .says("The subnet of agent pool '{pool}' must have a NAT gateway for outbound type userAssignedNATGateway.")
        .inferred();
    OUTBOUND_IP_MISSING = Rule::flat("outbound-ip-missing", 400, "LoadBalancerProfileOutboundIPNotExist")
        .when("`loadBalancerProfile.outboundIPs` names a public address that does not exist.")
        .says("The outbound IP {address} in the load balancer profile does not exist.")
        .inferred();
    OUTBOUND_PORTS = Rule::flat("outbound-ports", 400, "InvalidLoadBalancerProfileAllocatedOutboundPorts")
        .when("`allocatedOutboundPorts` is no multiple of 8, or the nodes need more ports than the 64,000 of each outbound address.")
        .says("Load balancer profile allocated ports {ports} is invalid: {reason}.")
        .inferred();
    PRIVATE_ZONE_IDENTITY = Rule::flat("private-zone-identity", 400, "SystemAssignedIdentityNotSupportedForCustomPrivateDNSZone")
        .when("A new private cluster has a `privateDNSZone` of its own, and a system-assigned identity.")
        .says("A system-assigned identity is not supported with a custom private DNS zone.")
        .inferred();
    PRIVATE_ZONE_NAME = Rule::flat("private-zone-name", 400, "InvalidPrivateDNSZoneResourceID")
        .when("A new private cluster's own `privateDNSZone` is not beneath `azmk8s.io`.")
        .says("The private DNS zone '{zone}' is not named privatelink.{location}.azmk8s.io, or after a subzone of that.")
        .examples(&[("zone", "corp.example.org")])
        .inferred();
    PRIVATE_ZONE_NONE = Rule::flat("private-zone-none", 400, "NonePrivateDNSZonePublicFQDNDisabledError")
        .when("A new private cluster has `privateDNSZone: none` and no public FQDN.")
        .says("The public FQDN cannot be disabled when the private DNS zone is none.")
        .inferred();
    PRIVATE_AUTHORIZED_RANGES = Rule::flat("private-authorized-ranges", 400, "BadRequest")
        .when("A private cluster has authorized IP ranges.")
        .says("A private cluster cannot have API server authorized IP ranges.")
        .inferred();
}
