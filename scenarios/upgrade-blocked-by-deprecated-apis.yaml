armlet: 1
name: upgrade-blocked-by-deprecated-apis
description: >
  Every upgrade of a control plane is refused, because workloads lately used an API that the new version
  removes.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
  cluster: ${group}/providers/Microsoft.ContainerService/managedClusters/main
  aks: api-version=2025-05-01
rules:
  - when: { type: managedClusters, operation: upgrade }
    then: { error: deprecated-apis }
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
  - put: ${cluster}?${aks}
    body:
      location: westeurope
      identity: { type: SystemAssigned }
      properties:
        dnsPrefix: main
        kubernetesVersion: "1.34"
        agentPoolProfiles: [{ name: system, mode: System, count: 2, vmSize: Standard_D4s_v3 }]
  - name: the upgrade
    put: ${cluster}?${aks}
    body:
      location: westeurope
      identity: { type: SystemAssigned }
      properties:
        dnsPrefix: main
        kubernetesVersion: "1.35"
        agentPoolProfiles: [{ name: system, mode: System, count: 2, vmSize: Standard_D4s_v3 }]
    expect: { status: 400, code: ValidationError, body: { subcode: UpgradeBlockedOnDeprecatedAPIUsage } }
