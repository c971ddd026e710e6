# One row of the client matrix: a cluster, a pool, and a Windows pool that AKS refuses when `mistake` is true.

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

variable "mistake" {
  type    = bool
  default = false
}

resource "azurerm_resource_group" "main" {
  name     = "matrix"
  location = "westeurope"
}

resource "azurerm_kubernetes_cluster" "main" {
  name                = "aks"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name
  dns_prefix          = "matrix"

  default_node_pool {
    name       = "system"
    vm_size    = "Standard_D2s_v3"
    node_count = 1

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

resource "azurerm_kubernetes_cluster_node_pool" "work" {
  name                  = "work"
  kubernetes_cluster_id = azurerm_kubernetes_cluster.main.id
  vm_size               = "Standard_D2s_v3"
  node_count            = 2

  upgrade_settings {
    max_surge = "10%"
  }
}

resource "azurerm_kubernetes_cluster_node_pool" "windows" {
  count                 = var.mistake ? 1 : 0
  name                  = "win"
  kubernetes_cluster_id = azurerm_kubernetes_cluster.main.id
  vm_size               = "Standard_D2s_v3"
  os_type               = "Windows"
  os_sku                = "Ubuntu"
  node_count            = 1

  depends_on = [azurerm_kubernetes_cluster_node_pool.work]
}
