run "create" {
  assert {
    condition     = azurerm_kubernetes_cluster.demo.node_resource_group == "MC_demo_demo_westeurope"
    error_message = "AKS should have named the node resource group."
  }
}

run "scale_in_place" {
  variables {
    node_count = 3
  }

  assert {
    condition     = azurerm_kubernetes_cluster.demo.default_node_pool[0].node_count == 3
    error_message = "The system pool should have grown."
  }
}
