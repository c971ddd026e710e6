armlet: 1
name: pool-deleted-behind-back
description: >
  Someone deletes the user pools, a minute after the scenario starts. A tool must notice, and make them again.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
  cluster: ${group}/providers/Microsoft.ContainerService/managedClusters/main
  aks: api-version=2025-05-01
events:
  - at: 1m
    then:
      delete: { type: agentPools, body: { properties.mode: User } }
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
  - advance: 1m
  - get: ${cluster}/agentPools/work?${aks}
    expect: { status: 404 }
