armlet: 1
name: autoscaler-drift
description: >
  The autoscaler adds two nodes to each autoscaled pool, just after the first pool has been added. A tool must
  not fight it.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
  cluster: ${group}/providers/Microsoft.ContainerService/managedClusters/main
  aks: api-version=2025-05-01
events:
  - after: { type: agentPools, operation: create }
    then: { autoscale: { by: 2 } }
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
    body: { properties: { count: 1, vmSize: Standard_D4s_v3, enableAutoScaling: true, minCount: 1, maxCount: 5 } }
  - get: ${cluster}/agentPools/work?${aks}
    expect: { body: { properties.count: 3 } }
