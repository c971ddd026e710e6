# Versions: Terraform 1.15.5 with azurerm 4.74.0.
# Steps: apply; plan -detailed-exitcode; then apply, plan -detailed-exitcode and destroy, each with -var on=false.
# Expected: every step exits 0. The second apply turns the cluster's features off in place, and rotates the
#   system pool onto another size.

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

variable "on" {
  type    = bool
  default = true
}

locals {
  once = var.on ? [1] : []
}

resource "azurerm_resource_group" "main" {
  name     = "features-rg"
  location = "westeurope"
}

resource "azurerm_kubernetes_cluster" "main" {
  name                = "features-aks"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name
  dns_prefix          = "features"
  sku_tier            = var.on ? "Standard" : "Free"

  automatic_upgrade_channel    = var.on ? "patch" : null
  node_os_upgrade_channel      = var.on ? "SecurityPatch" : "NodeImage"
  azure_policy_enabled         = var.on
  cost_analysis_enabled        = var.on
  image_cleaner_enabled        = var.on
  image_cleaner_interval_hours = 48
  oidc_issuer_enabled          = true
  run_command_enabled          = !var.on
  workload_identity_enabled    = var.on
  local_account_disabled       = var.on

  default_node_pool {
    name                         = "system"
    temporary_name_for_rotation  = "spare"
    vm_size                      = var.on ? "Standard_D4ds_v5" : "Standard_D8ds_v5"
    os_disk_type                 = "Ephemeral"
    os_sku                       = "AzureLinux"
    node_count                   = 2
    only_critical_addons_enabled = true
    zones                        = ["1", "2"]

    kubelet_config {
      cpu_manager_policy = "static"
    }

    upgrade_settings {
      max_surge                = "33%"
      drain_timeout_in_minutes = 30
    }
  }

  identity {
    type = "SystemAssigned"
  }

  azure_active_directory_role_based_access_control {
    azure_rbac_enabled = var.on
    tenant_id          = data.azurerm_client_config.me.tenant_id
  }

  network_profile {
    network_plugin      = "azure"
    network_plugin_mode = "overlay"
    network_data_plane  = "cilium"
    ip_versions         = ["IPv4", "IPv6"]

    load_balancer_profile {
      managed_outbound_ip_count = var.on ? 2 : 1
      outbound_ports_allocated  = var.on ? 4000 : 0
    }

    dynamic "advanced_networking" {
      for_each = local.once
      content {
        observability_enabled = true
        security_enabled      = true
      }
    }
  }

  auto_scaler_profile {
    scan_interval = var.on ? "30s" : "10s"
  }

  api_server_access_profile {
    authorized_ip_ranges = [var.on ? "198.51.100.0/24" : "203.0.113.0/24"]
  }

  dynamic "key_vault_secrets_provider" {
    for_each = local.once
    content {
      secret_rotation_enabled = true
    }
  }

  dynamic "ingress_application_gateway" {
    for_each = local.once
    content {
      subnet_cidr = "10.225.0.0/24"
    }
  }

  dynamic "monitor_metrics" {
    for_each = local.once
    content {}
  }

  dynamic "service_mesh_profile" {
    for_each = local.once
    content {
      mode                             = "Istio"
      revisions                        = ["asm-1-28"]
      internal_ingress_gateway_enabled = true
    }
  }

  dynamic "storage_profile" {
    for_each = local.once
    content {
      blob_driver_enabled = true
    }
  }

  dynamic "web_app_routing" {
    for_each = local.once
    content {
      dns_zone_ids = []
    }
  }

  workload_autoscaler_profile {
    keda_enabled                    = var.on
    vertical_pod_autoscaler_enabled = var.on
  }

  dynamic "maintenance_window" {
    for_each = local.once
    content {
      allowed {
        day   = "Sunday"
        hours = [1, 2]
      }
    }
  }

  dynamic "maintenance_window_auto_upgrade" {
    for_each = local.once
    content {
      frequency   = "Weekly"
      interval    = 1
      duration    = 4
      day_of_week = "Saturday"
      start_time  = "02:00"
      utc_offset  = "+01:00"
    }
  }
}

data "azurerm_client_config" "me" {}

resource "azurerm_kubernetes_cluster_node_pool" "spot" {
  name                  = "spot"
  kubernetes_cluster_id = azurerm_kubernetes_cluster.main.id
  vm_size               = "Standard_D4s_v5"
  priority              = "Spot"
  eviction_policy       = "Delete"
  auto_scaling_enabled  = var.on
  min_count             = var.on ? 0 : null
  max_count             = var.on ? 5 : null
  node_labels           = merge({ "kubernetes.azure.com/scalesetpriority" = "spot" }, var.on ? { tier = "batch" } : {})
  node_taints           = ["kubernetes.azure.com/scalesetpriority=spot:NoSchedule"]
}

resource "azurerm_kubernetes_cluster_node_pool" "work" {
  name                  = "work"
  kubernetes_cluster_id = azurerm_kubernetes_cluster.main.id
  vm_size               = "Standard_D4pds_v5"
  node_count            = 1
  node_labels           = var.on ? { tier = "work" } : {}
  node_taints           = var.on ? ["tier=work:NoSchedule"] : []
  tags                  = var.on ? { tier = "work" } : {}

  upgrade_settings {
    max_surge                     = var.on ? "2" : null
    max_unavailable               = var.on ? null : "1"
    node_soak_duration_in_minutes = var.on ? 5 : 0
  }
}
