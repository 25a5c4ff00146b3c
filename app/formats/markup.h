#pragma once

#include <QString>

#include <memory>
#include <vector>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): libxml2's names
struct _xmlDoc;
struct _xmlNode;
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace satchel {

// An element or a run of text in a Markup, which it must not outlive. It may be null, and then holds nothing.
class MarkupNode {
public:
    explicit MarkupNode(_xmlNode* node = nullptr) : node_(node) {}

    explicit operator bool() const { return node_ != nullptr; }
    bool isText() const;
    // Empty for text.
    QLatin1StringView name() const;
    QString attribute(const char* name) const;
    bool hasAttribute(const char* name) const;
    bool hasClass(QLatin1StringView name) const;
    // The value that its own style attribute gives, in lower case. Leading hyphens do not count.
    QString style(QLatin1StringView property) const;
    // All the text within it.
    QString text() const;

    // Without comments and processing instructions.
    std::vector<MarkupNode> children() const;
    std::vector<MarkupNode> children(QLatin1StringView name) const;
    // The first child of that name.
    MarkupNode operator[](QLatin1StringView name) const;
    // The elements at any depth within it, in the order of the text.
    std::vector<MarkupNode> descendants() const;
    // The first of those that has this name, or this class.
    MarkupNode firstNamed(QLatin1StringView name) const;
    MarkupNode firstOfClass(QLatin1StringView name) const;

private:
    _xmlNode* node_;
};

// Parsed XML or HTML, recovered as far as it can be. No entity or document type is ever loaded.
class Markup {
public:
    static Markup ofXml(const QString& xml);
    static Markup ofHtml(const QString& html);
    // Any named entity passes.
    static bool isWellFormed(QString xml);

    MarkupNode root() const;
    bool wasDamaged() const { return wasDamaged_; }

private:
    explicit Markup(_xmlDoc* document, bool wasDamaged = false);

    std::shared_ptr<_xmlDoc> document_;
    bool wasDamaged_;
};

} // namespace satchel
