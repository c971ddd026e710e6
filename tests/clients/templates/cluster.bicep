type pool = {
  @maxLength(6)
  name: string
  count: int?
  osType: ('Linux' | 'Windows')?
}

param pools pool[]

func subnetPrefix(index int) string => cidrSubnet('10.224.0.0/12', 16, index)

var location = resourceGroup().location
var networkContributor = subscriptionResourceId('Microsoft.Authorization/roleDefinitions', '4d97b98b-1d4f-4787-a291-c67834d212e7')

resource network 'Microsoft.Network/virtualNetworks@2024-01-01' = {
  name: 'network'
  location: location
  properties: {
    addressSpace: { addressPrefixes: ['10.224.0.0/12'] }
    subnets: [{ name: 'nodes', properties: { addressPrefix: subnetPrefix(0) } }]
  }
}

resource aks 'Microsoft.ContainerService/managedClusters@2025-05-01' = {
  name: 'aks'
  location: location
  identity: { type: 'SystemAssigned' }
  properties: {
    dnsPrefix: 'platform'
    networkProfile: { networkPlugin: 'azure' }
    agentPoolProfiles: [
      { name: 'system', mode: 'System', count: 1, vmSize: 'Standard_D2s_v5', vnetSubnetID: network.properties.subnets[0].id }
    ]
  }
}

@batchSize(1)
resource extra 'Microsoft.ContainerService/managedClusters/agentPools@2025-05-01' = [
  for one in pools: {
    parent: aks
    name: one.name
    properties: {
      count: one.?count ?? 1
      vmSize: 'Standard_D2s_v5'
      osType: one.?osType ?? 'Linux'
      osSKU: 'Ubuntu'
      vnetSubnetID: network.properties.subnets[0].id
    }
  }
]

resource assignment 'Microsoft.Authorization/roleAssignments@2022-04-01' = {
  name: guid(network.id, aks.id)
  scope: network
  properties: { roleDefinitionId: networkContributor, principalId: aks.identity.principalId }
}

output fqdn string = aks.properties.fqdn
output pools string[] = map(pools, one => one.name)

#disable-next-line outputs-should-not-contain-secrets
output hasCredentials bool = !empty(aks.listClusterUserCredential().kubeconfigs[0].value)
