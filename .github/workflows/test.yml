# Runs the README's two commands on each system.
name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  readme:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      # On Linux, tests/run.py installs these programs itself.
      - name: Install the programs that the tests run (macOS)
        if: runner.os == 'macOS'
        run: python3 tests/programs.py brew | xargs brew install
      - name: Install the programs that the tests run (Windows)
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          C:\msys64\usr\bin\pacman -Sy --noconfirm --needed (py tests\programs.py pacman).Split()
          Add-Content $env:GITHUB_PATH C:\msys64\ucrt64\bin

      - name: Install and build
        if: runner.os != 'Windows'
        run: python3 -m venv .venv && .venv/bin/pip install . && .venv/bin/rankprint build
      - name: Test
        if: runner.os != 'Windows'
        run: python3 tests/run.py

      - name: Install and build (Windows)
        if: runner.os == 'Windows'
        shell: pwsh
        run: py -m venv .venv; .venv\Scripts\pip install .; .venv\Scripts\rankprint build
      - name: Test (Windows)
        if: runner.os == 'Windows'
        shell: pwsh
        run: py tests\run.py
