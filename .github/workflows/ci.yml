name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 17, cache: maven}
      # The tests under Wine take their Windows JDK and Python from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
        with: {init-shell: none}
      - name: Let bubblewrap make namespaces
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with: {name: release, path: judge-runner/target/judge-*.zip}

  # The test suite needs Linux, so the other systems build the release and use it.
  release:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run: {shell: bash}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 21, cache: maven}
      - run: mvn -B --no-transfer-progress -Dquick -Dmaven.test.skip package
      - name: Unpack the release
        run: |
          unzip -q judge-runner/target/judge-*.zip -d unpacked
          mv unpacked/judge-* "unpacked/my judge"
      - name: Judge every solution on macOS
        if: runner.os == 'macOS'
        working-directory: unpacked/my judge
        run: |
          ./judge doctor
          ./judge run
          ./judge verify
      - name: Judge every solution on Windows
        if: runner.os == 'Windows'
        working-directory: unpacked/my judge
        shell: cmd
        run: call judge.cmd doctor && call judge.cmd run && call judge.cmd verify
