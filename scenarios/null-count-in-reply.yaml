armlet: 1
name: null-count-in-reply
description: >
  Clusters and pools are read with `count: null`. A tool that takes the field for granted crashes.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
  cluster: ${group}/providers/Microsoft.ContainerService/managedClusters/main
  aks: api-version=2025-05-01
rules:
  - when: { method: GET, type: managedClusters, name: "*" }
    then: { patch: { set: { properties.agentPoolProfiles.*.count: null } } }
  - when: { method: GET, type: agentPools, name: "*" }
    then: { patch: { set: { properties.count: null } } }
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
  - get: ${cluster}?${aks}
    expect: { body: { properties.agentPoolProfiles: [{ name: system, count: null }] } }
  - get: ${cluster}/agentPools/system?${aks}
    expect: { body: { properties.count: null } }
