armlet: 1
name: subnet-full-on-scale
description: >
  The first scaling of a pool fails, because its subnet has no address left.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
  cluster: ${group}/providers/Microsoft.ContainerService/managedClusters/main
  aks: api-version=2025-05-01
rules:
  - when: { operation: scale }
    times: 1
    then: { fail: subnet-full }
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
  - put: ${cluster}/agentPools/work?${aks}
    body: { properties: { count: 5, vmSize: Standard_D4s_v3 } }
    expect: { status: 200, operation: Failed, code: SubnetIsFull }
  - put: ${cluster}/agentPools/work?${aks}
    body: { properties: { count: 5, vmSize: Standard_D4s_v3 } }
    expect: { operation: Succeeded }
