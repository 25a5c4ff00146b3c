#pragma once

#include "sync/support/result.h"

#include <QUrl>

namespace satchel {

// Turns an address as a person types or pastes it into the one spelling that identifies the server.
// With no scheme it is https, or http for this machine.
Result<QUrl> parseServerAddress(const QString& typed);

// Whether the password and the notes would cross a network unencrypted.
bool isExposed(const QUrl& address);

} // namespace satchel
