# What often stands beside a cluster and has little or no model. The provider dereferences what Azure always returns,
# and takes only the statuses of each type's specification.

terraform {
  required_providers {
    azurerm = {
      source = "hashicorp/azurerm"
    }
  }
}

provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "main" {
  name     = "neighbours-rg"
  location = "westeurope"
}

locals {
  group    = azurerm_resource_group.main.name
  location = azurerm_resource_group.main.location
}

resource "azurerm_monitor_workspace" "metrics" {
  name                = "metrics"
  resource_group_name = local.group
  location            = local.location
}

resource "azurerm_application_insights" "app" {
  name                 = "app"
  resource_group_name  = local.group
  location             = local.location
  application_type     = "web"
  daily_data_cap_in_gb = 5
}

resource "azurerm_eventhub_namespace" "logs" {
  name                = "neighbours-logs"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

resource "azurerm_network_watcher" "main" {
  name                = "watcher"
  resource_group_name = local.group
  location            = local.location
}

resource "azurerm_ip_group" "office" {
  name                = "office"
  resource_group_name = local.group
  location            = local.location
  cidrs               = ["192.0.2.0/24"]
}

resource "azurerm_virtual_network" "hub" {
  name                = "hub"
  resource_group_name = local.group
  location            = local.location
  address_space       = ["10.0.0.0/16"]
}

resource "azurerm_subnet" "firewall" {
  name                 = "AzureFirewallSubnet"
  resource_group_name  = local.group
  virtual_network_name = azurerm_virtual_network.hub.name
  address_prefixes     = ["10.0.0.0/26"]
}

resource "azurerm_public_ip" "firewall" {
  name                = "firewall"
  resource_group_name = local.group
  location            = local.location
  allocation_method   = "Static"
}

resource "azurerm_firewall" "main" {
  name                = "firewall"
  resource_group_name = local.group
  location            = local.location
  sku_name            = "AZFW_VNet"
  sku_tier            = "Standard"

  ip_configuration {
    name                 = "main"
    subnet_id            = azurerm_subnet.firewall.id
    public_ip_address_id = azurerm_public_ip.firewall.id
  }
}

resource "azurerm_firewall_network_rule_collection" "time" {
  name                = "time"
  resource_group_name = local.group
  azure_firewall_name = azurerm_firewall.main.name
  priority            = 100
  action              = "Allow"

  rule {
    name                  = "ntp"
    source_addresses      = ["*"]
    destination_addresses = ["*"]
    destination_ports     = ["123"]
    protocols             = ["UDP"]
  }
}

resource "azurerm_container_registry" "main" {
  name                = "neighbours"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

resource "azurerm_container_registry_webhook" "pushed" {
  name                = "pushed"
  resource_group_name = local.group
  location            = local.location
  registry_name       = azurerm_container_registry.main.name
  service_uri         = "https://example.com/pushed"
  actions             = ["push"]
  custom_headers      = { "Content-Type" = "application/json" }
}

resource "azurerm_container_registry_token" "ci" {
  name                    = "builder"
  resource_group_name     = local.group
  container_registry_name = azurerm_container_registry.main.name
  scope_map_id            = "${azurerm_container_registry.main.id}/scopeMaps/_repositories_push"
}

resource "azurerm_container_registry_token_password" "ci" {
  container_registry_token_id = azurerm_container_registry_token.ci.id
  password1 {}
}

data "azurerm_monitor_diagnostic_categories" "registry" {
  resource_id = azurerm_container_registry.main.id
}

output "log_categories" {
  value = join(",", sort(data.azurerm_monitor_diagnostic_categories.registry.log_category_types))
}
