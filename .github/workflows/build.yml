name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 17, cache: maven }
      - run: .ci/run

  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 17, cache: maven }
      - run: .ci/package
      - run: .ci/try-package
      # An artifact is a zip, which would lose the launchers' permissions.
      - run: cd target/dist && for image in */; do tar -czf "image-$RUNNER_OS.tar.gz" "$image"; done
      - uses: actions/upload-artifact@v4
        with:
          name: trajlab-${{ runner.os }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
            target/dist/*.deb
