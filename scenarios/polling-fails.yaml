armlet: 1
name: polling-fails
description: >
  The first two polls of an operation fail, although the operation itself succeeds. A tool that takes a failed
  poll for a failed operation loses track of a cluster that exists.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
  cluster: ${group}/providers/Microsoft.ContainerService/managedClusters/main
  aks: api-version=2025-05-01
rules:
  - when: { poll: true }
    times: 2
    then: { error: unavailable }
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
    expect: { status: 201, operation: Succeeded }
