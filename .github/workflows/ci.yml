name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.14"]
    container: python:${{ matrix.python }}-bookworm  # Debian, for its Chromium
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run

  windows:
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          path: Иван 山田  # as in a user's folder: a space, and letters outside the code page
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: ./run test --ignore tests/browser
        shell: powershell  # 5.1, which comes with Windows
        working-directory: Иван 山田

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: ./run test --ignore tests/browser
