name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    # An older system, since the .deb asks for libraries at least as new as those it was built on.
    runs-on: ubuntu-22.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - name: Test, package and try the packages
        run: sudo env "JAVA_HOME=$JAVA_HOME" "PATH=$PATH" .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: target/installer/*
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2022, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          # On 17, jpackage would give the command a Start menu entry of its own.
          java-version: 21
          cache: maven
      - name: Test
        run: ./mvnw -B --no-transfer-progress verify
      - name: Try the launcher
        if: runner.os == 'macOS'
        run: .ci/try "$PWD/partex" "$PWD/sample-logs"
      - name: Try the Windows launcher
        if: runner.os == 'Windows'
        shell: cmd
        run: .\partex.cmd run sample-logs\mobile-traffic.partex.yaml --output "%RUNNER_TEMP%\phones"
      - name: Package
        run: installer/build
      - name: Try the .dmg
        if: runner.os == 'macOS'
        run: |
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/disk" target/installer/*.dmg
          contents="$RUNNER_TEMP/disk/Partition Explorer.app/Contents"
          .ci/try "$contents/MacOS/partex" "$contents/app/sample-logs"
      - name: Install the .msi
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $msi = (Get-Item target\installer\*.msi).FullName
          exit (Start-Process msiexec -ArgumentList "/i `"$msi`" /qn" -Wait -PassThru).ExitCode
      - name: Try the .msi
        if: runner.os == 'Windows'
        run: |
          folder=$(cygpath "$LOCALAPPDATA/Partition Explorer")
          .ci/try "$folder/partex.exe" "$folder/app/sample-logs"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/installer/*
          if-no-files-found: error
