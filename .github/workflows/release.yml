name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - run: npm run build
      - run: zip -r ../../lattice-lab-site.zip .
        working-directory: dist/site
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes dist/site/offline.html lattice-lab-site.zip
        env:
          GH_TOKEN: ${{ github.token }}
