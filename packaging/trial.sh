# shellcheck shell=bash
# What the trials of the packages share. Each step says what it saw, and the first that fails ends the trial.

work=$(mktemp -d)
started=()
end_trial() {
  ((${#started[@]} == 0)) || kill "${started[@]}" 2>/dev/null || true
  wait
  rm -rf --one-file-system "$work"
}
trap end_trial EXIT

# expect WHAT COMMAND...
expect() {
  local what=$1
  shift
  "$@" || { echo "FAILED: $what" >&2; exit 1; }
  echo "ok: $what"
}

# eventually COMMAND...
eventually() {
  local deadline=$((SECONDS + 90))
  until "$@" >/dev/null 2>&1; do
    ((SECONDS < deadline)) || return 1
    sleep 0.1
  done
}

fails() { ! "$@"; }

# says TEXT COMMAND...
says() {
  local output
  output=$("${@:2}") && [[ $output == *"$1"* ]]
}

# Writes ca.pem, and chain.pem and key.pem for 127.0.0.1, into the folder.
make_certificates() {
  local request=(openssl req -x509 -newkey rsa:2048 -nodes -days 2)
  "${request[@]}" -subj /CN=authority -keyout "$1/ca.key" -out "$1/ca.pem" 2>/dev/null
  "${request[@]}" -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE \
    -CA "$1/ca.pem" -CAkey "$1/ca.key" -keyout "$1/key.pem" -out "$1/leaf.pem" 2>/dev/null
  cat "$1/leaf.pem" "$1/ca.pem" >"$1/chain.pem"
}

# serve FOLDER SERVER...: serves HTTPS to the user ada, with the folder's certificates, and sets `address`.
serve() {
  local folder=$1
  shift
  "$@" user add ada --password-stdin <<<secret
  "$@" serve --listen 127.0.0.1:0 --tls-certificate "$folder/chain.pem" --tls-key "$folder/key.pem" >"$work/server.log" 2>&1 &
  started+=($!)
  expect "the server listens" eventually grep -q 'Listening on' "$work/server.log"
  # shellcheck disable=SC2034 # for the caller
  address=https://127.0.0.1:$(sed -n 's/.*Listening on .*://p' "$work/server.log")
}

has_window() { xdotool search --onlyvisible --class '^satchel'; }

# Types a new note into the window.
type_note() {
  xdotool windowfocus --sync "$(has_window | head -n 1)" key ctrl+n
  xdotool type "$1"
}
