#pragma once

#include "sync/support/result.h"

#include <functional>

namespace satchel {

// A link as it stands in Markdown.
struct WrittenLink {
    enum class Form {
        // [text](address "title")
        Inline,
        // [[address|text]]
        Wiki,
        // [text]: address "title"
        Definition,
        // <img src="address" alt="text">
        Picture,
        // The start of <a href="address">
        Anchor,
    };

    // The same link to somewhere else. All but a definition and an anchor come out inline.
    QString leadingTo(const QString& newAddress) const;

    Form form = Form::Inline;
    QString whole;
    // Whether it has an exclamation mark.
    bool isEmbed = false;
    // Still Markdown.
    QString text;
    // These two are without their escapes.
    QString address;
    QString title;
    bool isInTable = false;
    // Where it starts in the text, after any exclamation mark.
    qsizetype position = 0;
};

using LinkRewriter = std::function<std::optional<QString>(const WrittenLink&)>;
// Calls `rewrite` for each link outside code, and puts its answer, if it has one, in the link's place.
QString rewriteLinks(const QString& source, const LinkRewriter& rewrite);

// `name` may hold a heading. `shown` is left out where it says the same.
QString wikiLink(const QString& name, const QString& shown, bool isInTable);

// For the round brackets of a link.
QString escapedAddress(const QString& address);

} // namespace satchel
