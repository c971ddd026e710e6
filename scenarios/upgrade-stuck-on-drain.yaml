armlet: 1
name: upgrade-stuck-on-drain
description: >
  The first upgrade runs for a while and then fails, because a disruption budget blocks the drain of a node.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
  cluster: ${group}/providers/Microsoft.ContainerService/managedClusters/main
  aks: api-version=2025-05-01
rules:
  - when: { operation: upgrade }
    times: 1
    then: { fail: drain, polls: 3 }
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
    body: &cluster
      location: westeurope
      identity: { type: SystemAssigned }
      properties:
        dnsPrefix: main
        kubernetesVersion: "1.35"
        agentPoolProfiles: [{ name: system, mode: System, count: 2, vmSize: Standard_D4s_v3 }]
    expect: { status: 200, operation: Failed, code: UpgradeFailed, message: Pod Disruption Budget }
  - get: ${cluster}?${aks}
    expect: { body: { properties.provisioningState: Failed } }
  - name: once the budget allows it
    put: ${cluster}?${aks}
    body: *cluster
    expect: { operation: Succeeded }
