name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # Debian 12 has the browsers as plain packages, so no test is left out.
    container:
      image: node:20-bookworm
      options: --init
    steps:
      - uses: actions/checkout@v7
      - run: git config --system --add safe.directory "$PWD"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      # The job runs as root with a HOME that the runner's user owns, and Firefox refuses to start like that.
      - run: HOME=/root bash .ci/run
