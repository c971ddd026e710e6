targetScope = 'subscription'

param location string = deployment().location

@allowed(['Linux', 'Windows'])
param osType string = 'Linux'

resource group 'Microsoft.Resources/resourceGroups@2024-03-01' = {
  name: 'platform'
  location: location
}

module cluster 'cluster.bicep' = {
  name: 'cluster'
  scope: group
  params: {
    pools: [
      { name: 'apps', count: 2, osType: osType }
      { name: 'batch' }
    ]
  }
}

output fqdn string = cluster.outputs.fqdn
output pools string[] = cluster.outputs.pools
output hasCredentials bool = cluster.outputs.hasCredentials
