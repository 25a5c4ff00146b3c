#pragma once

#include "sync/diff/diff.h"

#include <QStringList>

#include <functional>

// What search compares: words without case or accents, and single characters of scripts whose words cannot be
// told apart, so that any run of those can be found as a phrase.
namespace satchel {

// Stops when `visit` returns false.
void forEachToken(QStringView text, const std::function<bool(QStringView token, Span source)>& visit);

QStringList tokensOf(QStringView text);
// With a space after each.
QString joinedTokens(QStringView text);
bool standsAlone(char32_t character);

} // namespace satchel
