#!/usr/bin/env bash
# Usage: install_test.sh BUILD
# Installs to an awkward prefix, and checks what arrives.
set -euo pipefail

# shellcheck source=packaging/trial.sh
source "$(dirname "$0")/../packaging/trial.sh"
version=$(<"$1/version.txt")
prefix="$work/my äpps"
cmake --install "$1" --prefix "$prefix" >/dev/null

for program in satchel satchel-cli satchel-server; do
  expect "$program runs" says "$program $version" "$prefix/bin/$program" --version
  expect "it has a manual page" grep -q "Satchel $version" "$prefix/share/man/man1/$program.1"
done
expect "a page lists the commands" grep -qxF '.B undo\-import IMPORT' "$prefix/share/man/man1/satchel-cli.1"
expect "and their options" grep -qxF '.B \-\-tls\-key FILE' "$prefix/share/man/man1/satchel-server.1"
expect "the desktop entry is valid" desktop-file-validate "$prefix"/share/applications/*.desktop
expect "the AppStream data is valid" appstreamcli validate --no-net "$prefix"/share/metainfo/*.xml
expect "the notices are there" test -s "$prefix/share/doc/satchel/NOTICES.md" -a -s "$prefix/share/doc/satchel-server/NOTICES.md"
expect "so are the web app's" grep -qx preact "$prefix/share/doc/satchel-server/licences/web-app.txt"
expect "Unicode's terms are there" grep -q 'PERMISSION NOTICE' "$prefix/share/doc/satchel/licences/unicode.txt"
