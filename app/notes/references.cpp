#include "app/notes/references.h"

#include "app/markdown/pictures.h"
#include "app/text/paths.h"

#include <QThreadStorage>

#include <array>

namespace satchel {
namespace {

struct Parsed {
    QString text;
    std::vector<markdown::Element> references;
    std::vector<markdown::Element> taskBoxes;
};

const Parsed& parsed(const QString& text) {
    using markdown::Kind;
    // One save asks several times about the text that it writes, and about the one that it replaces.
    static QThreadStorage<std::array<Parsed, 2>> storage;
    std::array<Parsed, 2>& latest = storage.localData();
    if (text != latest[0].text) {
        std::swap(latest[0], latest[1]);
    }
    if (text != latest[0].text) {
        latest[0] = {text};
        forEachNode(markdown::parse(text), [&text, &latest](const markdown::Node& node) {
            if (node.kind == Kind::WikiLink || node.kind == Kind::Embed || node.kind == Kind::Tag) {
                latest[0].references.push_back(static_cast<const markdown::Element&>(node));
            } else if (node.kind == Kind::TaskBox) {
                latest[0].taskBoxes.push_back(static_cast<const markdown::Element&>(node));
            } else if (node.kind == Kind::Link || node.kind == Kind::Image || node.kind == Kind::Html) {
                const auto picture = markdown::pictureOf(node, text);
                if (const auto target = localTargetOf(picture ? picture->address : node.value)) {
                    latest[0].references.push_back({node.kind, node.range, node.content, *target});
                }
            }
        });
    }
    return latest[0];
}

} // namespace

std::vector<markdown::Element> referencesIn(const QString& text) {
    return parsed(text).references;
}

std::vector<markdown::Element> taskBoxesIn(const QString& text) {
    return parsed(text).taskBoxes;
}

} // namespace satchel
