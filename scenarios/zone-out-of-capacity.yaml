armlet: 1
name: zone-out-of-capacity
description: >
  The first new node pool fails, because its zone has no room for the size.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
  cluster: ${group}/providers/Microsoft.ContainerService/managedClusters/main
  aks: api-version=2025-05-01
rules:
  - when: { type: agentPools, operation: create }
    times: 1
    then: { fail: allocation-zone }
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
    body: { properties: { count: 2, vmSize: Standard_D4s_v3, availabilityZones: ["1"] } }
    expect: { status: 201, operation: Failed, code: ZonalAllocationFailed }
  - get: ${cluster}/agentPools/work?${aks}
    expect: { body: { properties.provisioningState: Failed } }
