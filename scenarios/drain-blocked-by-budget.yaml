armlet: 1
name: drain-blocked-by-budget
description: >
  The first cluster that is asked for its credentials gets three pods whose disruption budget lets none go, so a
  drain is refused with 429. After the second refusal the budget is lifted, and a drain that retries succeeds.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
  cluster: ${group}/providers/Microsoft.ContainerService/managedClusters/main
  aks: api-version=2025-05-01
events:
  - after: { type: managedClusters, action: "listCluster*Credential", status: 200 }
    then: { pods: { name: web, count: 3, minAvailable: 3 } }
  - after: { service: kubernetes, path: "**/eviction", status: 429 }
    nth: 2
    then: { pods: { name: web, count: 3 } }
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
  - name: With Entra, the cluster takes the token that the steps carry
    put: ${cluster}?${aks}
    body:
      location: westeurope
      identity: { type: SystemAssigned }
      properties:
        dnsPrefix: main
        aadProfile: { managed: true }
        agentPoolProfiles: [{ name: system, mode: System, count: 2, vmSize: Standard_D4s_v3 }]
    capture: { server: body.properties.fqdn }
  - post: ${cluster}/listClusterUserCredential?${aks}
  - post: &evict /api/v1/namespaces/default/pods/web-0/eviction
    headers: &kubernetes { host: "${server}" }
    body: &eviction { metadata: { name: web-0 } }
    expect: { status: 429, code: TooManyRequests, message: would violate the pod's disruption budget }
  - { post: *evict, headers: *kubernetes, body: *eviction, expect: { status: 429 } }
  - { post: *evict, headers: *kubernetes, body: *eviction, expect: { status: 201 } }
  - { get: /api/v1/namespaces/default/pods/web-0, headers: *kubernetes, expect: { status: 404 } }
