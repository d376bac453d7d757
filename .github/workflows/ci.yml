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
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      # The editor tests install code-server with it.
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/ouroboros-interview
          # That file names the version.
          key: code-server-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('scripts/editor/findCodeServer.mjs') }}
      - run: bash .ci/run
        shell: bash -el {0}
      - run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: vsix
          path: ouroboros-interview.vsix
