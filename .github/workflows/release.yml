# Tests and packages Satchel on each system. A tag that names the version also drafts a release.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

env:
  SATCHEL_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}

jobs:
  linux:
    runs-on: ubuntu-latest
    # The packages carry this release's Qt, and so run on systems as old as it is.
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: packaging/dev test
      - run: packaging/dev test newest-qt
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(cat build/release/version.txt)"
      - run: packaging/dev package
        env:
          SATCHEL_APPIMAGE_RUNTIME: download
      - name: Start the AppImage
        run: |
          "build/packages/Satchel-$(cat build/release/version.txt)-x86_64.AppImage" --appimage-extract-and-run cli --version
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            build/packages/*.AppImage
            build/packages/*.deb

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    env:
      # A compiler newer than the tested ones may have new warnings.
      CI: ''
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
      - run: packaging/dev test
      - name: Make the MSI, signed if there is a key
        env:
          KEY: ${{ secrets.WINDOWS_SIGNING_KEY }}
          PASSWORD: ${{ secrets.WINDOWS_SIGNING_PASSWORD }}
          SATCHEL_TIMESTAMP_URL: ${{ vars.WINDOWS_TIMESTAMP_URL }}
        run: |
          if [[ -n $KEY ]]; then
            export SATCHEL_SIGNING_KEY=$RUNNER_TEMP/key.p12 SATCHEL_SIGNING_PASSWORD_FILE=$RUNNER_TEMP/password
            base64 --decode <<<"$KEY" >"$SATCHEL_SIGNING_KEY"
            printf %s "$PASSWORD" >"$SATCHEL_SIGNING_PASSWORD_FILE"
          fi
          packaging/dev package
      - name: Install it, and start it
        shell: pwsh
        run: |
          $package = (Get-Item build/packages/*.msi).FullName
          if ((Start-Process msiexec "/i `"$package`" /qn" -Wait -PassThru).ExitCode) { exit 1 }
          & "$env:LOCALAPPDATA/Programs/Satchel/satchel-cli.exe" list
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/packages/*.msi

  macos:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    env:
      CI: ''
    steps:
      - uses: actions/checkout@v4
      - run: packaging/dev test
      - name: Make the dmg, signed and notarised if there is a key
        env:
          KEY: ${{ secrets.MACOS_SIGNING_KEY }}
          PASSWORD: ${{ secrets.MACOS_SIGNING_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
          APPLE_TEAM: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          if [[ -n $KEY ]]; then
            lock=$(uuidgen)
            security create-keychain -p "$lock" signing.keychain
            security set-keychain-settings signing.keychain
            security default-keychain -s signing.keychain
            security unlock-keychain -p "$lock" signing.keychain
            base64 --decode <<<"$KEY" >"$RUNNER_TEMP/key.p12"
            security import "$RUNNER_TEMP/key.p12" -k signing.keychain -P "$PASSWORD" -T /usr/bin/codesign
            security set-key-partition-list -S apple-tool:,apple: -s -k "$lock" signing.keychain >/dev/null
            xcrun notarytool store-credentials satchel --apple-id "$APPLE_ID" --password "$APPLE_PASSWORD" --team-id "$APPLE_TEAM"
            export SATCHEL_SIGNING_IDENTITY='Developer ID Application' SATCHEL_NOTARY_PROFILE=satchel
          fi
          packaging/dev package
          build/release/dmg/Satchel.app/Contents/MacOS/satchel-cli list
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: build/packages/*.dmg

  release:
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Write the checksums, signed if there is a key
        env:
          KEY: ${{ secrets.CHECKSUM_SIGNING_KEY }}
        run: |
          sha256sum -- *.AppImage *.deb *.dmg *.msi >SHA256SUMS
          if [[ -n $KEY ]]; then
            gpg --batch --import <<<"$KEY"
            gpg --batch --armor --detach-sign SHA256SUMS
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: checksums
          path: SHA256SUMS*
      - name: Draft the release
        if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./*
