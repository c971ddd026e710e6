# terraform init
# armlet run -- terraform test
# armlet run -- terraform apply -var windows_os_sku=Ubuntu   # AKS refuses this

terraform {
  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "~> 4.67"
    }
  }
}

provider "azurerm" {
  features {}
}

variable "windows_os_sku" {
  type    = string
  default = "Windows2022"
}

variable "node_count" {
  type    = number
  default = 1
}

resource "azurerm_resource_group" "demo" {
  name     = "demo"
  location = "westeurope"
}

resource "azurerm_kubernetes_cluster" "demo" {
  name                = "demo"
  location            = azurerm_resource_group.demo.location
  resource_group_name = azurerm_resource_group.demo.name
  dns_prefix          = "demo"

  default_node_pool {
    name       = "system"
    vm_size    = "Standard_D2s_v3"
    node_count = var.node_count

    upgrade_settings {
      max_surge = "10%"
    }
  }

  identity {
    type = "SystemAssigned"
  }

  network_profile {
    network_plugin = "azure"
  }

  windows_profile {
    admin_username = "winadmin"
    admin_password = "Only-for-tests-123!"
  }
}

resource "azurerm_kubernetes_cluster_node_pool" "windows" {
  name                  = "win"
  kubernetes_cluster_id = azurerm_kubernetes_cluster.demo.id
  vm_size               = "Standard_D2s_v3"
  os_type               = "Windows"
  os_sku                = var.windows_os_sku
  node_count            = 1

  upgrade_settings {
    max_surge = "10%"
  }
}
