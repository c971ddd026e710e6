armlet: 1
name: unregistered-provider
description: >
  The subscription has never used AKS, so `Microsoft.ContainerService` is not registered. Terraform and az
  register it by themselves; a plain SDK call may not.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
  cluster: ${group}/providers/Microsoft.ContainerService/managedClusters/main
  aks: api-version=2025-05-01
subscription:
  unregistered: [Microsoft.ContainerService]
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
  - put: ${cluster}?${aks}
    body: &cluster
      location: westeurope
      identity: { type: SystemAssigned }
      properties:
        dnsPrefix: main
        agentPoolProfiles: [{ name: system, mode: System, count: 2, vmSize: Standard_D4s_v3 }]
    expect: { status: 409, code: MissingSubscriptionRegistration }
  - post: /subscriptions/${subscription}/providers/Microsoft.ContainerService/register?api-version=2021-04-01
  - name: the retry
    put: ${cluster}?${aks}
    body: *cluster
    expect: { operation: Succeeded }
