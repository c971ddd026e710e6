# A private cluster in a spoke network, whose egress goes through an appliance in the hub.
# Steps: apply; plan; apply and plan with -var stage=two; destroy.
# The provider itself waits several minutes for the custom role and the lock to replicate.

terraform {
  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "~> 4.0"
    }
  }
}

provider "azurerm" {
  features {}
}

variable "stage" {
  type    = string
  default = "one"
}

locals {
  location = "westeurope"
  later    = var.stage != "one"
  tags     = { stage = var.stage }
}

data "azurerm_subscription" "current" {}

resource "azurerm_resource_group" "hub" {
  name     = "hub-rg"
  location = local.location
  tags     = local.tags
}

resource "azurerm_resource_group" "spoke" {
  name     = "spoke-rg"
  location = local.location
  tags     = local.tags
}

# Networks

resource "azurerm_virtual_network" "hub" {
  name                = "hub-vnet"
  location            = local.location
  resource_group_name = azurerm_resource_group.hub.name
  address_space       = ["10.0.0.0/22"]
  tags                = local.tags

  subnet {
    name             = "appliance"
    address_prefixes = ["10.0.0.0/26"]
  }
}

resource "azurerm_virtual_network" "spoke" {
  name                = "spoke-vnet"
  location            = local.location
  resource_group_name = azurerm_resource_group.spoke.name
  address_space       = local.later ? ["10.20.0.0/16", "10.21.0.0/16"] : ["10.20.0.0/16"]
  tags                = local.tags
}

resource "azurerm_virtual_network_peering" "to_spoke" {
  name                      = "to-spoke"
  resource_group_name       = azurerm_resource_group.hub.name
  virtual_network_name      = azurerm_virtual_network.hub.name
  remote_virtual_network_id = azurerm_virtual_network.spoke.id
}

resource "azurerm_virtual_network_peering" "to_hub" {
  name                      = "to-hub"
  resource_group_name       = azurerm_resource_group.spoke.name
  virtual_network_name      = azurerm_virtual_network.spoke.name
  remote_virtual_network_id = azurerm_virtual_network.hub.id
  allow_forwarded_traffic   = true
}

resource "azurerm_subnet" "nodes" {
  name                 = "nodes"
  resource_group_name  = azurerm_resource_group.spoke.name
  virtual_network_name = azurerm_virtual_network.spoke.name
  address_prefixes     = ["10.20.0.0/21"]
  service_endpoints    = local.later ? ["Microsoft.KeyVault", "Microsoft.Storage"] : ["Microsoft.Storage"]
}

resource "azurerm_subnet" "endpoints" {
  name                 = "endpoints"
  resource_group_name  = azurerm_resource_group.spoke.name
  virtual_network_name = azurerm_virtual_network.spoke.name
  address_prefixes     = ["10.20.8.0/26"]
}

resource "azurerm_network_security_group" "nodes" {
  name                = "nodes-nsg"
  location            = local.location
  resource_group_name = azurerm_resource_group.spoke.name
  tags                = local.tags
}

resource "azurerm_network_security_rule" "web" {
  name                        = "web-from-hub"
  resource_group_name         = azurerm_resource_group.spoke.name
  network_security_group_name = azurerm_network_security_group.nodes.name
  priority                    = 200
  direction                   = "Inbound"
  access                      = "Allow"
  protocol                    = "Tcp"
  source_address_prefix       = "10.0.0.0/22"
  source_port_range           = "*"
  destination_address_prefix  = "*"
  destination_port_ranges     = local.later ? ["443", "8443"] : ["80", "443"]
}

resource "azurerm_subnet_network_security_group_association" "nodes" {
  subnet_id                 = azurerm_subnet.nodes.id
  network_security_group_id = azurerm_network_security_group.nodes.id
}

resource "azurerm_route_table" "egress" {
  name                          = "egress-rt"
  location                      = local.location
  resource_group_name           = azurerm_resource_group.spoke.name
  bgp_route_propagation_enabled = false
  tags                          = local.tags
}

resource "azurerm_route" "default" {
  name                   = "default"
  resource_group_name    = azurerm_resource_group.spoke.name
  route_table_name       = azurerm_route_table.egress.name
  address_prefix         = "0.0.0.0/0"
  next_hop_type          = "VirtualAppliance"
  next_hop_in_ip_address = local.later ? "10.0.0.5" : "10.0.0.4"
}

resource "azurerm_subnet_route_table_association" "nodes" {
  subnet_id      = azurerm_subnet.nodes.id
  route_table_id = azurerm_route_table.egress.id
}

# Names

resource "azurerm_private_dns_zone" "api" {
  name                = "privatelink.${local.location}.azmk8s.io"
  resource_group_name = azurerm_resource_group.hub.name
  tags                = local.tags
}

resource "azurerm_private_dns_zone" "registry" {
  name                = "privatelink.azurecr.io"
  resource_group_name = azurerm_resource_group.hub.name
}

resource "azurerm_private_dns_zone_virtual_network_link" "hub" {
  name                  = "hub"
  resource_group_name   = azurerm_resource_group.hub.name
  private_dns_zone_name = azurerm_private_dns_zone.api.name
  virtual_network_id    = azurerm_virtual_network.hub.id
  tags                  = local.tags
}

resource "azurerm_private_dns_a_record" "ingress" {
  name                = "ingress"
  resource_group_name = azurerm_resource_group.hub.name
  zone_name           = azurerm_private_dns_zone.api.name
  ttl                 = local.later ? 60 : 300
  records             = ["10.20.7.200"]
}

# The registry, reached through a private endpoint

resource "azurerm_container_registry" "main" {
  name                          = "spokeregistry"
  location                      = local.location
  resource_group_name           = azurerm_resource_group.spoke.name
  sku                           = "Premium"
  public_network_access_enabled = false
  tags                          = local.tags
}

resource "azurerm_private_endpoint" "registry" {
  name                = "registry-pe"
  location            = local.location
  resource_group_name = azurerm_resource_group.spoke.name
  subnet_id           = azurerm_subnet.endpoints.id
  tags                = local.tags

  private_service_connection {
    name                           = "registry"
    private_connection_resource_id = azurerm_container_registry.main.id
    subresource_names              = ["registry"]
    is_manual_connection           = false
  }

  private_dns_zone_group {
    name                 = "default"
    private_dns_zone_ids = [azurerm_private_dns_zone.registry.id]
  }
}

# Identities and roles

resource "azurerm_user_assigned_identity" "cluster" {
  name                = "cluster-id"
  location            = local.location
  resource_group_name = azurerm_resource_group.spoke.name
  tags                = local.tags
}

resource "azurerm_role_definition" "join" {
  name              = "Subnet Joiner"
  scope             = data.azurerm_subscription.current.id
  description       = "Puts nodes into a subnet and manages its routes."
  assignable_scopes = [data.azurerm_subscription.current.id]

  permissions {
    actions = [
      "Microsoft.Network/virtualNetworks/subnets/read",
      "Microsoft.Network/virtualNetworks/subnets/join/action",
      "Microsoft.Network/routeTables/*",
    ]
    not_actions = ["Microsoft.Network/routeTables/delete"]
  }
}

resource "azurerm_role_assignment" "join" {
  scope              = azurerm_virtual_network.spoke.id
  role_definition_id = azurerm_role_definition.join.role_definition_resource_id
  principal_id       = azurerm_user_assigned_identity.cluster.principal_id
  principal_type     = "ServicePrincipal"
}

resource "azurerm_role_assignment" "dns" {
  scope                = azurerm_private_dns_zone.api.id
  role_definition_name = "Private DNS Zone Contributor"
  principal_id         = azurerm_user_assigned_identity.cluster.principal_id
}

# Logs, which a lock keeps from being deleted

resource "azurerm_log_analytics_workspace" "main" {
  name                = "spoke-logs"
  location            = local.location
  resource_group_name = azurerm_resource_group.hub.name
  retention_in_days   = local.later ? 90 : 30
  tags                = local.tags
}

resource "azurerm_management_lock" "logs" {
  name       = "keep-logs"
  scope      = azurerm_log_analytics_workspace.main.id
  lock_level = "CanNotDelete"
  notes      = "Audit logs live here."
}

# The cluster

resource "azurerm_kubernetes_cluster" "main" {
  name                    = "private-aks"
  location                = local.location
  resource_group_name     = azurerm_resource_group.spoke.name
  dns_prefix              = "private"
  sku_tier                = "Standard"
  private_cluster_enabled = true
  private_dns_zone_id     = azurerm_private_dns_zone.api.id
  local_account_disabled  = true
  azure_policy_enabled    = true
  tags                    = local.tags

  default_node_pool {
    name                         = "system"
    vm_size                      = "Standard_D4ds_v5"
    node_count                   = local.later ? 4 : 3
    zones                        = ["1", "2", "3"]
    vnet_subnet_id               = azurerm_subnet.nodes.id
    only_critical_addons_enabled = true

    upgrade_settings {
      max_surge = "33%"
    }
  }

  identity {
    type         = "UserAssigned"
    identity_ids = [azurerm_user_assigned_identity.cluster.id]
  }

  azure_active_directory_role_based_access_control {
    tenant_id          = data.azurerm_subscription.current.tenant_id
    azure_rbac_enabled = true
  }

  network_profile {
    network_plugin = "azure"
    network_policy = "azure"
    outbound_type  = "userDefinedRouting"
    service_cidr   = "172.16.0.0/16"
    dns_service_ip = "172.16.0.10"
  }

  oms_agent {
    log_analytics_workspace_id      = azurerm_log_analytics_workspace.main.id
    msi_auth_for_monitoring_enabled = true
  }

  depends_on = [
    azurerm_route.default,
    azurerm_subnet_route_table_association.nodes,
    azurerm_subnet_network_security_group_association.nodes,
    azurerm_role_assignment.dns,
    azurerm_role_assignment.join,
  ]
}

output "private_fqdn" {
  value = azurerm_kubernetes_cluster.main.private_fqdn
}

output "registry_address" {
  value = azurerm_private_endpoint.registry.private_service_connection[0].private_ip_address
}

output "workspace_id" {
  value = azurerm_log_analytics_workspace.main.workspace_id
}
