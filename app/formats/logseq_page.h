#pragma once

#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

namespace satchel {

// A Markdown file of Logseq: an outline of blocks, of which the first may hold the page's properties.
class LogseqPage {
public:
    using Properties = std::vector<std::pair<QString, QString>>;

    struct Block {
        QString property(QLatin1StringView name) const;
        // Whether its text starts with a paragraph, which can take an id.
        bool canBeNamed() const;
        // Its first line, without the marks of a task or a heading.
        QString words() const;
        bool isHeading() const;

        // None for text that has no bullet.
        std::optional<size_t> depth;
        // Without their margin, the properties and the log of the time spent.
        QStringList lines;
        Properties properties;
    };

    explicit LogseqPage(const QString& text);

    const Properties& properties() const { return properties_; }
    const std::vector<Block>& blocks() const { return blocks_; }
    // With lists, tasks and callouts as Satchel writes them. `nameOf` gives what is to follow the caret at
    // the end of the block with that id, or nothing.
    QString markdown(const std::function<QString(const QString& id)>& nameOf) const;

private:
    Properties properties_;
    std::vector<Block> blocks_;
};

// The names in a value such as "a, [[b c]], #d".
QStringList namesInLogseqValue(const QString& value);
// Whether it is one that Logseq keeps for itself.
bool isLogseqBookkeeping(const QString& property);

} // namespace satchel
