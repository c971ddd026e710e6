armlet: 1
name: cluster-stopped-overnight
description: >
  Someone stops the first cluster, just after it has been made. Every write to it is then refused until it is
  started.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
  cluster: ${group}/providers/Microsoft.ContainerService/managedClusters/main
  aks: api-version=2025-05-01
events:
  - after: { type: managedClusters, operation: create }
    then: { call: { of: { type: managedClusters }, action: stop } }
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
  - put: ${cluster}?${aks}
    body:
      location: westeurope
      identity: { type: SystemAssigned }
      properties:
        dnsPrefix: main
        agentPoolProfiles: [{ name: system, mode: System, count: 2, vmSize: Standard_D4s_v3 }]
  - put: ${cluster}/agentPools/work?${aks}
    body: { properties: { count: 1, vmSize: Standard_D4s_v3 } }
    expect: { code: OperationNotAllowed, message: not in the Running power state }
  - post: ${cluster}/start?${aks}
  - put: ${cluster}/agentPools/work?${aks}
    body: { properties: { count: 1, vmSize: Standard_D4s_v3 } }
    expect: { operation: Succeeded }
