armlet: 1
name: spot-eviction
description: >
  Azure evicts every node of the first Spot pool, just after it has been made.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
  cluster: ${group}/providers/Microsoft.ContainerService/managedClusters/main
  aks: api-version=2025-05-01
events:
  - after: { type: agentPools, operation: create, body: { properties.scaleSetPriority: Spot } }
    then: { evict: {} }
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
    body: { properties: { count: 3, vmSize: Standard_D4s_v3, scaleSetPriority: Spot } }
  - get: ${cluster}/agentPools/work?${aks}
    expect: { body: { properties.count: 0 } }
