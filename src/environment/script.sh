# Points the clients of this shell at armlet. It writes only to a new temporary folder.
armlet_holds_real_state() {
  armlet_backend="${TF_DATA_DIR:-.terraform}/terraform.tfstate"
  if grep -qs '"backend"' "$armlet_backend" && ! grep -qs '"type": *"local"' "$armlet_backend"; then
    return 0
  fi
  [ -n "$(
    { find . -maxdepth 1 -name '*.tfstate' -exec cat {} +; find terraform.tfstate.d -name '*.tfstate' -exec cat {} +; } 2>/dev/null |
      grep -Eio '"id": *"/subscriptions/[0-9a-f-]{36}' | grep -iv @SUBSCRIPTION@
  )" ]
}

armlet_connect() {
  if [ "${ARMLET_FORCE:-}" != true ] && [ "${ARMLET_FORCE:-}" != 1 ] && armlet_holds_real_state; then
    echo "armlet: this folder has Terraform state from another subscription, or a remote backend." >&2
    echo "Against armlet, terraform apply would overwrite it. Work in a copy without it, or set ARMLET_FORCE=true." >&2
    return 2
  fi
  armlet_folder=$(mktemp -d) && mkdir "$armlet_folder/az" || return
  @STEPS@
}

armlet_connect
