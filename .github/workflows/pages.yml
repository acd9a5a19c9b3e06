name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # tests build an earlier release from the history
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Install a relay for the tests of live play
        run: sudo apt-get update && sudo apt-get install -y mosquitto
      - name: Build the site, and run every check and test on it
        run: python build.py test --full
      # Only this build, which no test opens, names a public relay. BURROW_RELAYS may be "none".
      - name: Build the site with its relays and its address
        env:
          RELAYS: ${{ vars.BURROW_RELAYS || 'wss://test.mosquitto.org:8081' }}
          BURROW_URL: ${{ vars.BURROW_URL }}
        run: python build.py build --relay "$RELAYS"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
          include-hidden-files: true # .nojekyll

  # A failure here shows on the commit, but `deploy` does not wait for it.
  elsewhere:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: Windows, system: windows-2025, flag: --no-browser }
          - { name: macOS, system: macos-15, flag: --no-browser }
          - { name: Firefox and WebKit, system: ubuntu-24.04, flag: --all-browsers }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Install a relay and WebKit, and allow its sandbox (the runner has Firefox)
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y mosquitto webkit2gtk-driver xvfb
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: python build.py test ${{ matrix.flag }}

  deploy:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency:
      group: pages
      cancel-in-progress: false
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
