name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal
      - run: rustup default 1.95
      - run: scripts/web
      - uses: actions/upload-artifact@v7
        with:
          name: web
          path: target/web

  archive:
    needs: web
    strategy:
      matrix:
        # The oldest Ubuntu that is not being retired, so that the binary runs on older C libraries.
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal
      - run: rustup default 1.95
      - uses: actions/download-artifact@v8
        with:
          name: web
          path: target/web
      - run: scripts/archive
        shell: bash
        env:
          WEB: target/web
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.os }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
          if-no-files-found: error

  publish:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes screwback-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
