# An overlay cluster behind a NAT gateway, with workload identity, a registry, a vault and a jump host.
# Steps: apply; plan; apply and plan with -var stage=two; destroy.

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
  location = "eastus2"
  later    = var.stage != "one"
  tags     = { stage = var.stage }
}

data "azurerm_client_config" "me" {}

resource "azurerm_resource_group" "main" {
  name     = "apps-rg"
  location = local.location
  tags     = local.tags
}

# Networks

resource "azurerm_virtual_network" "main" {
  name                = "apps-vnet"
  location            = local.location
  resource_group_name = azurerm_resource_group.main.name
  address_space       = ["10.50.0.0/16"]
  dns_servers         = local.later ? ["10.50.8.10"] : []
  tags                = local.tags
}

resource "azurerm_subnet" "nodes" {
  name                 = "nodes"
  resource_group_name  = azurerm_resource_group.main.name
  virtual_network_name = azurerm_virtual_network.main.name
  address_prefixes     = ["10.50.0.0/24"]
}

resource "azurerm_subnet" "tools" {
  name                 = "tools"
  resource_group_name  = azurerm_resource_group.main.name
  virtual_network_name = azurerm_virtual_network.main.name
  address_prefixes     = ["10.50.8.0/27"]
}

resource "azurerm_subnet" "database" {
  name                 = "database"
  resource_group_name  = azurerm_resource_group.main.name
  virtual_network_name = azurerm_virtual_network.main.name
  address_prefixes     = ["10.50.9.0/27"]

  delegation {
    name = "postgres"

    service_delegation {
      name    = "Microsoft.DBforPostgreSQL/flexibleServers"
      actions = ["Microsoft.Network/virtualNetworks/subnets/join/action"]
    }
  }
}

resource "azurerm_public_ip" "egress" {
  name                = "egress-ip"
  location            = local.location
  resource_group_name = azurerm_resource_group.main.name
  allocation_method   = "Static"
  zones               = ["1"]
  tags                = local.tags
}

resource "azurerm_public_ip_prefix" "egress" {
  name                = "egress-prefix"
  location            = local.location
  resource_group_name = azurerm_resource_group.main.name
  prefix_length       = 30
  zones               = ["1"]
  tags                = local.tags
}

resource "azurerm_nat_gateway" "egress" {
  name                    = "egress-nat"
  location                = local.location
  resource_group_name     = azurerm_resource_group.main.name
  idle_timeout_in_minutes = local.later ? 10 : 4
  zones                   = ["1"]
  tags                    = local.tags
}

resource "azurerm_nat_gateway_public_ip_association" "egress" {
  nat_gateway_id       = azurerm_nat_gateway.egress.id
  public_ip_address_id = azurerm_public_ip.egress.id
}

resource "azurerm_nat_gateway_public_ip_prefix_association" "egress" {
  nat_gateway_id      = azurerm_nat_gateway.egress.id
  public_ip_prefix_id = azurerm_public_ip_prefix.egress.id
}

resource "azurerm_subnet_nat_gateway_association" "nodes" {
  subnet_id      = azurerm_subnet.nodes.id
  nat_gateway_id = azurerm_nat_gateway.egress.id
}

# The cluster

resource "azurerm_log_analytics_workspace" "main" {
  name                = "apps-logs"
  location            = local.location
  resource_group_name = azurerm_resource_group.main.name
  daily_quota_gb      = local.later ? 10 : 5
}

resource "azurerm_kubernetes_cluster" "main" {
  name                      = "apps-aks"
  location                  = local.location
  resource_group_name       = azurerm_resource_group.main.name
  dns_prefix                = "apps"
  oidc_issuer_enabled       = true
  workload_identity_enabled = true
  automatic_upgrade_channel = "patch"
  tags                      = local.tags

  default_node_pool {
    name                 = "system"
    vm_size              = "Standard_D4ds_v5"
    auto_scaling_enabled = true
    min_count            = 2
    max_count            = local.later ? 6 : 4
    os_sku               = "AzureLinux"
    vnet_subnet_id       = azurerm_subnet.nodes.id

    upgrade_settings {
      max_surge = "10%"
    }
  }

  identity {
    type = "SystemAssigned"
  }

  network_profile {
    network_plugin      = "azure"
    network_plugin_mode = "overlay"
    network_data_plane  = "cilium"
    network_policy      = "cilium"
    outbound_type       = "userAssignedNATGateway"
    pod_cidr            = "192.168.0.0/16"
  }

  key_vault_secrets_provider {
    secret_rotation_enabled = true
  }

  depends_on = [azurerm_subnet_nat_gateway_association.nodes]
}

resource "azurerm_kubernetes_cluster_node_pool" "spot" {
  name                  = "spot"
  kubernetes_cluster_id = azurerm_kubernetes_cluster.main.id
  vm_size               = "Standard_D8s_v5"
  node_count            = local.later ? 3 : 1
  priority              = "Spot"
  eviction_policy       = "Delete"
  vnet_subnet_id        = azurerm_subnet.nodes.id
  node_labels           = { "kubernetes.azure.com/scalesetpriority" = "spot" }
  node_taints           = ["kubernetes.azure.com/scalesetpriority=spot:NoSchedule"]
}

resource "azurerm_monitor_diagnostic_setting" "audit" {
  name                       = "audit"
  target_resource_id         = azurerm_kubernetes_cluster.main.id
  log_analytics_workspace_id = azurerm_log_analytics_workspace.main.id

  enabled_log {
    category = "kube-audit-admin"
  }
}

# What the workload reaches

resource "azurerm_container_registry" "main" {
  name                = "appsregistry"
  location            = local.location
  resource_group_name = azurerm_resource_group.main.name
  sku                 = local.later ? "Standard" : "Basic"
  admin_enabled       = local.later
  tags                = local.tags
}

resource "azurerm_role_assignment" "pull" {
  scope                            = azurerm_container_registry.main.id
  role_definition_name             = "AcrPull"
  principal_id                     = azurerm_kubernetes_cluster.main.kubelet_identity[0].object_id
  skip_service_principal_aad_check = true
}

resource "azurerm_user_assigned_identity" "app" {
  name                = "app-id"
  location            = local.location
  resource_group_name = azurerm_resource_group.main.name
  tags                = local.tags
}

resource "azurerm_federated_identity_credential" "app" {
  name                      = "app"
  user_assigned_identity_id = azurerm_user_assigned_identity.app.id
  issuer                    = azurerm_kubernetes_cluster.main.oidc_issuer_url
  subject                   = "system:serviceaccount:${var.stage}:app"
  audience                  = ["api://AzureADTokenExchange"]
}

# With public access off, the provider leaves the vault's data plane alone.
resource "azurerm_key_vault" "main" {
  name                          = "apps-vault"
  location                      = local.location
  resource_group_name           = azurerm_resource_group.main.name
  tenant_id                     = data.azurerm_client_config.me.tenant_id
  sku_name                      = "standard"
  rbac_authorization_enabled    = true
  public_network_access_enabled = false
  tags                          = local.tags
}

resource "azurerm_role_assignment" "secrets" {
  scope                = azurerm_key_vault.main.id
  role_definition_name = "Key Vault Secrets User"
  principal_id         = azurerm_user_assigned_identity.app.principal_id
}

# A jump host

resource "azurerm_public_ip" "jump" {
  name                = "jump-ip"
  location            = local.location
  resource_group_name = azurerm_resource_group.main.name
  allocation_method   = "Static"
  domain_name_label   = "apps-jump"
}

resource "azurerm_network_security_group" "jump" {
  name                = "jump-nsg"
  location            = local.location
  resource_group_name = azurerm_resource_group.main.name

  security_rule {
    name                       = "ssh"
    priority                   = 100
    direction                  = "Inbound"
    access                     = "Allow"
    protocol                   = "Tcp"
    source_address_prefix      = local.later ? "203.0.113.0/24" : "198.51.100.0/24"
    source_port_range          = "*"
    destination_address_prefix = "*"
    destination_port_range     = "22"
  }
}

resource "azurerm_network_interface" "jump" {
  name                = "jump-nic"
  location            = local.location
  resource_group_name = azurerm_resource_group.main.name
  tags                = local.tags

  ip_configuration {
    name                          = "primary"
    subnet_id                     = azurerm_subnet.tools.id
    private_ip_address_allocation = "Dynamic"
    public_ip_address_id          = azurerm_public_ip.jump.id
  }
}

resource "azurerm_network_interface_security_group_association" "jump" {
  network_interface_id      = azurerm_network_interface.jump.id
  network_security_group_id = azurerm_network_security_group.jump.id
}

resource "azurerm_linux_virtual_machine" "jump" {
  name                            = "jump"
  location                        = local.location
  resource_group_name             = azurerm_resource_group.main.name
  size                            = local.later ? "Standard_D4s_v5" : "Standard_D2s_v5"
  admin_username                  = "operator"
  admin_password                  = "Only-for-tests-123!"
  disable_password_authentication = false
  network_interface_ids           = [azurerm_network_interface.jump.id]
  tags                            = local.tags

  os_disk {
    caching              = "ReadWrite"
    storage_account_type = "Premium_LRS"
  }

  source_image_reference {
    publisher = "Canonical"
    offer     = "ubuntu-24_04-lts"
    sku       = "server"
    version   = "latest"
  }

  identity {
    type = "SystemAssigned"
  }
}

resource "azurerm_managed_disk" "scratch" {
  name                 = "jump-scratch"
  location             = local.location
  resource_group_name  = azurerm_resource_group.main.name
  storage_account_type = "StandardSSD_LRS"
  create_option        = "Empty"
  disk_size_gb         = 64
  tags                 = local.tags
}

resource "azurerm_virtual_machine_data_disk_attachment" "scratch" {
  virtual_machine_id = azurerm_linux_virtual_machine.jump.id
  managed_disk_id    = azurerm_managed_disk.scratch.id
  lun                = 0
  caching            = "ReadOnly"
}

output "egress_address" {
  value = azurerm_public_ip.egress.ip_address
}

output "jump_address" {
  value = azurerm_network_interface.jump.private_ip_address
}

output "jump_fqdn" {
  value = azurerm_public_ip.jump.fqdn
}

output "login_server" {
  value = azurerm_container_registry.main.login_server
}
