#pragma once

#include "sync/store/link.h"

#include <QUrl>

namespace satchel {

// Turns an address as a person types or pastes it into the one spelling that identifies the server.
// With no scheme it is https, or http for this machine.
Result<QUrl> parseServerAddress(const QString& typed);

Result<QUrl> parseRemoteAddress(const QString& typed, RemoteKind kind);
// By its scheme: dav or davs, file, or any other.
RemoteKind kindOfAddress(const QString& typed);

// Whether the password and the notes would cross a network unencrypted.
bool isExposed(const QUrl& address);

} // namespace satchel
