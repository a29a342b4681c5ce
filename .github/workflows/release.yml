name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    # Debian 12 with micromamba is the set-up that the build has been run on.
    container:
      image: node:20-bookworm
    steps:
      - uses: actions/checkout@v7
      - run: git config --system --add safe.directory "$PWD"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: apt-get update && apt-get install --yes --no-install-recommends gh zip
      # Packing builds first.
      - run: npm pack
      - run: zip -r ../../lattice-lab-site.zip .
        working-directory: dist/site
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes dist/site/offline.html lattice-lab-site.zip lattice-lab-*.tgz
        env:
          GH_TOKEN: ${{ github.token }}
