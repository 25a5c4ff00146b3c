#pragma once

#include "sync/protocol/ids.h"
#include "sync/support/result.h"

#include <functional>

namespace satchel {

// The address of a wiki link: this, and then its target, percent-encoded.
inline constexpr QLatin1StringView noteScheme = "note:"_L1;

// Gives the HTML for an attachment that is written as a picture. `description` is plain text.
using PictureHtml = std::function<QString(const DocumentId& attachment, const QString& description)>;

// GitHub Markdown, with wiki links and with every line break kept. Each block has a data-sourcepos.
//
// The result runs and fetches nothing: HTML other than <br> stays text, a picture from elsewhere becomes a
// link, and a link that leads neither to the web, mail, a file nor into the library is only its text.
QString markdownToHtml(const QString& markdown, const PictureHtml& picture);

QString htmlLink(const QString& address, const QString& text);

} // namespace satchel
