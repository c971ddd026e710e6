//! Azure Resource Manager and the AKS control plane, faked in memory.
