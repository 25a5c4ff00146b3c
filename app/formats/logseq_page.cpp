#include "app/formats/logseq_page.h"

#include "app/formats/prose.h"
#include "app/markdown/scanning.h"

namespace satchel {

using namespace Qt::StringLiterals;

namespace {

const QRegularExpression& logseqMarks() {
    static const QRegularExpression marks(
        uR"(\A(?<heading>#{1,6} +)?(?:(?<task>TODO|LATER|NOW|DOING|WAITING|WAIT|IN-PROGRESS|DONE|CANCELL?ED)(?: +|\z))?)"_s);
    return marks;
}

class OutlineParser {
public:
    std::vector<LogseqPage::Block> parse(const QString& text) && {
        for (const QStringView line : text.tokenize(u'\n')) {
            read(line);
        }
        for (LogseqPage::Block& block : blocks_) {
            while (!block.lines.isEmpty() && block.lines.back().trimmed().isEmpty()) {
                block.lines.removeLast();
            }
        }
        return std::move(blocks_);
    }

private:
    void read(QStringView line) {
        constexpr size_t deepest = 30;
        const qsizetype indent = markdown::skipAny(line, 0, u" \t");
        const QStringView rest = line.sliced(indent);
        // Code that was never closed ends with its block.
        const bool isInCode = fences_.isOpen() && indent >= margin_;
        if (!isInCode && (rest == u"-" || rest.startsWith(u"- "))) {
            while (!indents_.empty() && (indents_.back() >= indent || indents_.size() >= deepest)) {
                indents_.pop_back();
            }
            start(indents_.size(), indent + 2);
            indents_.push_back(indent);
            addLine(rest.mid(2).toString());
            return;
        }
        if (!isInCode && indent == 0 && rest.startsWith(u'#') &&
            logseqMarks().match(rest.toString()).hasCaptured(u"heading")) {
            indents_.clear();
            start(std::nullopt, 0);
        }
        addLine(line.sliced(std::min(indent, margin_)).toString());
    }

    void start(std::optional<size_t> depth, qsizetype margin) {
        blocks_.push_back({depth});
        margin_ = margin;
        fences_ = {};
        isInLog_ = false;
    }

    void addLine(const QString& line) {
        static const QRegularExpression property(uR"(\A\s*+([^\s:`]++)::(?: (.*))?\z)"_s);
        static const QRegularExpression source(
            uR"(\A#\+(?:BEGIN_(?:SRC|EXAMPLE|QUERY) *(\S*).*|END_(?:SRC|EXAMPLE|QUERY) *)\z)"_s,
            QRegularExpression::CaseInsensitiveOption);
        LogseqPage::Block& block = blocks_.back();
        const QString fencedLine = QString(line).replace(source, uR"(```\1)"_s);
        if (fences_.isCode(fencedLine)) {
            block.lines += fencedLine;
        } else if (isInLog_ || line.trimmed() == ":LOGBOOK:"_L1) {
            isInLog_ = line.trimmed() != ":END:"_L1;
        } else if (const auto match = property.match(line); match.hasMatch()) {
            block.properties.emplace_back(match.captured(1), match.captured(2).trimmed());
        } else if (!block.lines.isEmpty() || !line.trimmed().isEmpty()) {
            block.lines += line;
        }
    }

    std::vector<LogseqPage::Block> blocks_{1};
    std::vector<qsizetype> indents_;
    qsizetype margin_ = 0;
    FenceTracker fences_;
    bool isInLog_ = false;
};

QString withLogseqMarksRead(const LogseqPage::Block& block) {
    const auto marks = logseqMarks().match(block.lines.front());
    const QString task = marks.captured(u"task");
    const QString words = block.lines.front().sliced(marks.capturedEnd());
    if (task.isEmpty() || !block.depth) {
        const QString level = block.property("heading"_L1);
        const bool lacksSigns = !marks.hasCaptured(u"heading") && (level == "true"_L1 || level.toInt() > 0);
        return (lacksSigns ? QString(level == "true"_L1 ? 2 : std::min(level.toInt(), 6), u'#') + u' '
                           : QString()) +
               block.lines.front();
    }
    if (task.startsWith("CANCEL"_L1) && !words.trimmed().isEmpty()) {
        return u"[x] ~~%1~~"_s.arg(words.trimmed());
    }
    if (task == "DONE"_L1) {
        return "[x] "_L1 + words;
    }
    // A box cannot show that the work has begun, or has to wait.
    return "[ ] "_L1 + (task == "TODO"_L1 || task == "LATER"_L1 ? words : task + u' ' + words);
}

// Logseq has these from Org: #+BEGIN_QUOTE, #+BEGIN_TIP and the like.
QStringList withOrgBlocksQuoted(const QStringList& lines) {
    static const QRegularExpression edge(uR"(\A#\+(BEGIN|END)_(\w+)\s*\z)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    QStringList quoted;
    FenceTracker fences;
    bool isInside = false;
    for (const QString& line : lines) {
        const auto match = fences.isCode(line) ? QRegularExpressionMatch() : edge.match(line);
        if (!match.hasMatch()) {
            quoted += isInside ? "> "_L1 + line : line;
            continue;
        }
        isInside = match.captured(1).toUpper() == "BEGIN"_L1;
        if (const QString type = match.captured(2).toLower();
            !isInside || (type != "quote"_L1 && type != "center"_L1)) {
            quoted += isInside ? u"> [!%1]"_s.arg(type) : QString();
        }
    }
    if (!quoted.isEmpty() && quoted.back().isEmpty()) {
        quoted.removeLast();
    }
    return quoted;
}

QStringList linesOfLogseqBlock(const LogseqPage::Block& block, const QString& name) {
    QStringList lines = block.lines;
    if (!lines.isEmpty()) {
        lines.front() = withLogseqMarksRead(block);
    }
    lines = withOrgBlocksQuoted(lines);
    for (const auto& [key, value] : block.properties) {
        // Older versions note there when a task was given each state.
        static const QRegularExpression stamp(uR"(\A(?:todo|doing|done|now|later) \d{13}\z)"_s);
        if (!isLogseqBookkeeping(key) && !QString(key + u' ' + value).contains(stamp)) {
            lines += key + ": "_L1 + value;
        }
    }
    if (!name.isEmpty() && block.canBeNamed()) {
        static const QRegularExpression otherBlock(uR"(\A\s*(?:\z|[>|]|```|~~~|\$\$|#+ |[*+-] |\d+\. ))"_s);
        const auto end = std::find_if(lines.begin() + 1, lines.end(),
                                      [](const QString& line) { return line.contains(otherBlock); });
        *(end - 1) += " ^"_L1 + name;
    }
    return lines;
}

} // namespace

QString LogseqPage::Block::property(QLatin1StringView name) const {
    const auto found = std::ranges::find(properties, name, &Properties::value_type::first);
    return found == properties.end() ? QString() : found->second;
}

bool LogseqPage::Block::isHeading() const {
    return !lines.isEmpty() && logseqMarks().match(withLogseqMarksRead(*this)).hasCaptured(u"heading");
}

bool LogseqPage::Block::canBeNamed() const {
    static const QRegularExpression otherBlock(uR"(\A\s*(?:[>|]|```|~~~|\$\$|#\+))"_s);
    return !lines.isEmpty() && !isHeading() && !lines.front().contains(otherBlock);
}

QString LogseqPage::Block::words() const {
    return canBeNamed() || isHeading() ? lines.value(0).remove(logseqMarks()) : QString();
}

LogseqPage::LogseqPage(const QString& text) : blocks_(OutlineParser().parse(text)) {
    const auto isBlank = [](const Block& block) { return block.lines.isEmpty() && block.properties.empty(); };
    if (isBlank(blocks_.front())) {
        blocks_.erase(blocks_.begin());
    }
    if (!blocks_.empty() &&
        (blocks_.front().lines.isEmpty() || (!blocks_.front().depth && !blocks_.front().isHeading()))) {
        properties_ = std::exchange(blocks_.front().properties, {});
        if (blocks_.front().lines.isEmpty() && (blocks_.size() == 1 || blocks_[1].depth.value_or(0) == 0)) {
            blocks_.erase(blocks_.begin());
        }
    }
    while (!blocks_.empty() && isBlank(blocks_.back())) {
        blocks_.pop_back();
    }
}

QString LogseqPage::markdown(const std::function<QString(const QString& id)>& nameOf) const {
    struct Level {
        QString margin;
        int number = 0;
    };
    QString text;
    std::vector<Level> levels;
    for (const Block& block : blocks_) {
        const QStringList lines = linesOfLogseqBlock(block, nameOf(block.property("id"_L1)));
        if (!block.depth) {
            text += (levels.empty() ? ""_L1 : "\n"_L1) + lines.join(u'\n') +
                    (lines.isEmpty() ? ""_L1 : "\n\n"_L1);
            levels.clear();
            continue;
        }
        levels.resize(*block.depth + 1);
        Level& level = levels.back();
        level.number = block.property("logseq.order-list-type"_L1) == "number"_L1 ? level.number + 1 : 0;
        const QString marker = level.number > 0 ? u"%1. "_s.arg(level.number) : u"- "_s;
        const QString outer = levels.size() > 1 ? levels[levels.size() - 2].margin : QString();
        level.margin = outer + QString(marker.size(), u' ');
        text += outer + marker + lines.value(0) + u'\n';
        for (const QString& line : lines.mid(1)) {
            text += (line.isEmpty() ? line : level.margin + line) + u'\n';
        }
    }
    return joinedBlocks({text});
}

QStringList namesInLogseqValue(const QString& value) {
    static const QRegularExpression name(
        uR"(#?\[\[([^\[\]]++)\]\]|#([^\s,，]++)|([^\s,，](?:(?! #|\[\[)[^,，])*+))"_s);
    QStringList names;
    for (const auto& match : name.globalMatch(value)) {
        names += match.captured(match.lastCapturedIndex()).trimmed();
    }
    return names;
}

bool isLogseqBookkeeping(const QString& property) {
    static const QRegularExpression own(
        uR"(\A(?:(?:id|collapsed|heading|background-color|filters|created-at|updated-at|last-modified-at|ls-type)\z|logseq\.|card-|query-|hl-))"_s);
    return property.contains(own);
}

} // namespace satchel
