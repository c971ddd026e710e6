# Copy to .github/workflows/, and set the repository variable ARMLET_IMAGE to an image built from armlet's Dockerfile.
name: Terraform
on: [pull_request]

jobs:
  test:
    runs-on: ubuntu-latest
    services:
      armlet:
        image: ${{ vars.ARMLET_IMAGE }}
        ports: ["2765:2765"]
    steps:
      - uses: actions/checkout@v5
      - uses: hashicorp/setup-terraform@v3
      - run: terraform init -backend=false
      - name: Point the steps that follow at armlet
        shell: bash
        run: curl -fsS "http://localhost:2765/_armlet/env?format=github" | sh
      - run: terraform test
