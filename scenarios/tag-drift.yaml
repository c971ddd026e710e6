armlet: 1
name: tag-drift
description: >
  Someone adds a tag to each resource group, just after the first cluster has been made. The next plan shows
  it.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
  cluster: ${group}/providers/Microsoft.ContainerService/managedClusters/main
  aks: api-version=2025-05-01
events:
  - after: { type: managedClusters, operation: create }
    then:
      tag:
        of: { type: resourceGroups, body: { managedBy: { $absent: true } } }
        tags: { costCentre: "4711" }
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
  - get: ${group}?api-version=2021-04-01
    expect: { body: { tags.costCentre: "4711" } }
