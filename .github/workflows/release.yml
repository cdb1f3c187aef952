# Builds every platform on its own kind of runner, checks that they roll alike, and publishes the
# packages. A tag vX.Y.Z publishes; a manual run only uploads the packages as an artefact.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUST: "1.93.1"

jobs:
  build:
    strategy:
      matrix:
        include:
          - runner: ubuntu-24.04
            platforms: linux-x64 linux-musl-x64 windows-arm64 android-arm64 android-armv7 android-x64 web
            targets: x86_64-unknown-linux-musl
            library: linux-x64/lib/libdice_ffi.so
          - runner: ubuntu-24.04-arm
            platforms: linux-arm64
            targets: aarch64-unknown-linux-gnu
            library: linux-arm64/lib/libdice_ffi.so
          - runner: windows-2025
            platforms: windows-x64
            targets: x86_64-pc-windows-gnu
            library: windows-x64/bin/dice_ffi.dll
          - runner: macos-26
            platforms: macos ios ios-simulator
            targets: x86_64-apple-darwin
            library: macos/lib/libdice_ffi.dylib
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v7
      - name: Install Rust
        run: |
          rustup toolchain install "$RUST" --profile minimal --component llvm-tools,rust-src --target ${{ matrix.targets }}
          rustup default "$RUST"
      - name: Build
        run: cargo xtask dist build ${{ matrix.platforms }}
      - name: Replay the vectors
        env:
          LIBRARY: target/platforms/${{ matrix.library }}
          RESULT: replays/${{ matrix.runner }}.txt
        run: |
          mkdir replays program
          cp "$LIBRARY" program/
          gcc -std=c99 -O1 -Iinclude bindings/c/tests/replay.c program/*dice_ffi.* -lm -o program/replay
          LD_LIBRARY_PATH=program DYLD_LIBRARY_PATH=program program/replay testdata | tr -d '\r' | tee "$RESULT"
      - uses: actions/upload-artifact@v7
        with:
          name: built-${{ matrix.runner }}
          path: |
            target/platforms
            replays

  pack:
    needs: build
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-dotnet@v6
        with:
          dotnet-version: 8.0.x
      - uses: actions/download-artifact@v8
        with:
          pattern: built-*
          merge-multiple: true
      - name: Compare the replays
        run: diff --from-file=replays/ubuntu-24.04.txt replays/*.txt
      - name: Pack
        run: |
          cargo xtask dist pack | tee pack.log
          if grep "LEFT OUT" pack.log; then exit 1; fi
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: pack
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: packages
          path: dist
      # A git URL builds nothing, so Unity needs a branch that holds the binaries. The tarball is
      # named by its version, so this fails if the tag names another.
      - name: Push the Unity package to the upm branch
        run: |
          tar -xzf "dist/com.dicecore.dice-${GITHUB_REF_NAME#v}.tgz" -C "$RUNNER_TEMP"
          export GIT_INDEX_FILE="$RUNNER_TEMP/index"
          git --work-tree="$RUNNER_TEMP/package" add --all --force
          parent=()
          if git ls-remote --exit-code origin refs/heads/upm; then
            git fetch --depth=1 origin refs/heads/upm
            parent=(-p FETCH_HEAD)
          fi
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          commit=$(git commit-tree "${parent[@]}" -m "Release $GITHUB_REF_NAME" "$(git write-tree)")
          git push --atomic origin "$commit:refs/heads/upm" "$commit:refs/tags/upm-$GITHUB_REF_NAME"
      - name: Create the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
