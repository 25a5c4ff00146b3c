#include "app/formats/markdown_writer.h"

#include "app/markdown/escaping.h"

namespace satchel {

using namespace Qt::StringLiterals;

namespace {

QString backticksBeyond(const QString& code, qsizetype least) {
    qsizetype run = 0;
    for (const QChar character : code) {
        run = character == u'`' ? run + 1 : 0;
        least = std::max(least, run + 1);
    }
    return QString(least, u'`');
}

} // namespace

QString fenced(const QString& code, const QString& language) {
    const QString fence = backticksBeyond(code, 3);
    return fence + language + u'\n' + code + u'\n' + fence;
}

QString codeSpan(const QString& code) {
    const QString ticks = backticksBeyond(code, 1);
    return ticks.size() == 1 ? ticks + code + ticks : ticks + u' ' + code + u' ' + ticks;
}

QString textForCell(const QString& text) {
    // A backslash within an address would become a part of it.
    static const QRegularExpression address(uR"(\A(?:https?://|www\.)[^\s*`<\[\]]+\z)"_s);
    return text.contains(address) ? text : escapedForMarkdown(text, Brackets::WhereTheyLink);
}

QString markdownTable(const std::vector<QStringList>& rows) {
    static const QRegularExpression breaks(uR"(\n+)"_s);
    qsizetype columns = 1;
    for (const QStringList& row : rows) {
        columns = std::max(columns, row.size());
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString line = u"|"_s;
        // Only the first row has to be as wide as the table.
        const qsizetype width = lines.isEmpty() ? columns : std::max<qsizetype>(row.size(), 1);
        for (qsizetype column = 0; column < width; ++column) {
            line += u' ' + row.value(column).trimmed().replace(u'|', uR"(\|)"_s).replace(breaks, u"<br>"_s) +
                    u" |"_s;
        }
        lines += line;
    }
    if (!lines.isEmpty()) {
        lines.insert(1, u'|' + u" --- |"_s.repeated(columns));
    }
    return lines.join(u'\n');
}

void MarkdownWriter::addText(const QString& text) {
    static const QRegularExpression highlight(uR"((?<![=\w)\]])==(?=[^=\s]))"_s);
    static const QRegularExpression collapsible(uR"([ \t\r\n\f]+)"_s);
    static const QRegularExpression address(uR"(\A(?:https?://|www\.)[^\s*`<\[\]]+\z)"_s);
    const QString spaced = QString(text).replace(collapsible, u" "_s);
    const QString words = spaced.trimmed();
    const auto addSpaces = [this](QStringView spaces) {
        for (const QChar space : spaces) {
            // Plain spaces at the start of a line would make it code.
            if (space != u' ' || (!line_.isEmpty() && !space_.endsWith(u' '))) {
                space_ += line_.isEmpty() ? space : u' ';
            }
        }
    };
    const qsizetype start = words.isEmpty() ? spaced.size() : spaced.indexOf(words);
    addSpaces(QStringView(spaced).first(start));
    if (!words.isEmpty()) {
        const bool isInLink =
            std::ranges::any_of(styles_, [](const Style& style) { return style.open.startsWith(u'['); });
        startsWithText_ |= line_.isEmpty() && styles_.empty();
        append(words.contains(address) && !isInLink
                   ? words
                   : escapedForMarkdown(QString(words).replace(QChar::Nbsp, u' '),
                                        isInLink ? Brackets::Always : Brackets::WhereTheyLink)
                         .replace(highlight, uR"(\==)"_s));
        addSpaces(QStringView(spaced).sliced(start + words.size()));
    }
}

void MarkdownWriter::addMarkdown(const QString& markdown) {
    isFormatted_ = true;
    append(markdown);
}

void MarkdownWriter::append(const QString& markdown) {
    const auto isOver = [this](const Style& style) {
        return std::ranges::find(styles_, style) == styles_.end();
    };
    const size_t kept = std::ranges::find_if(opened_, isOver) - opened_.begin();
    // A marker between a punctuation mark and a letter would close nothing.
    if (kept < opened_.size() && space_.isEmpty() && markdown.front().isLetterOrNumber() &&
        u".,:;!?。，、：；！？"_s.contains(line_.back()) && line_.size() > 1 &&
        line_.at(line_.size() - 2).isLetterOrNumber()) {
        space_ = line_.back();
        line_.chop(1);
    }
    closeStyles(kept);
    line_ += std::exchange(space_, {});
    openStyles();
    line_ += markdown;
}

void MarkdownWriter::openStyles() {
    static const QRegularExpression operand(uR"([A-Za-z0-9)\]=])"_s);
    std::vector<Style> starting = styles_;
    std::erase_if(starting,
                  [this](const Style& style) { return std::ranges::find(opened_, style) != opened_.end(); });
    // Between a letter and a tag, an asterisk would open nothing.
    if (std::ranges::none_of(starting, [](const Style& style) { return style.open.startsWith(u'['); })) {
        std::ranges::stable_partition(starting,
                                      [](const Style& style) { return !style.open.startsWith(u'*'); });
    }
    for (const Style& style : starting) {
        // Or a link would become a picture.
        line_.insert(line_.size() - (line_.isEmpty() ? 0 : 1),
                     style.open.startsWith(u'[') && line_.endsWith(u'!') ? uR"(\)"_s : QString());
        // Within a word, the signs would be read as a comparison.
        const bool needsTag = style.open == "=="_L1 && line_.right(1).contains(operand);
        line_ += needsTag ? u"<mark>"_s : style.open;
        closers_ += needsTag ? u"</mark>"_s : style.close;
        opened_.push_back(style);
        isFormatted_ = true;
    }
}

void MarkdownWriter::closeStyles(size_t kept) {
    for (; opened_.size() > kept; opened_.pop_back()) {
        line_ += closers_.takeLast();
    }
}

void MarkdownWriter::addBox(bool isChecked) {
    const QString box = isChecked ? u"[x] "_s : u"[ ] "_s;
    isFormatted_ = true;
    if (line_.isEmpty() && box_.isEmpty()) {
        box_ = box;
    } else {
        append(box.chopped(1));
        space_ = u" "_s;
    }
}

void MarkdownWriter::addBlock(const QString& lines) {
    isFormatted_ = true;
    endParagraph();
    for (const QStringView line : lines.tokenize(u'\n')) {
        writeLine(line.toString());
    }
    endParagraph();
}

void MarkdownWriter::breakLine() {
    emptyLines_ += line_.isEmpty() && box_.isEmpty() ? 1 : 0;
    endBlock();
}

void MarkdownWriter::endBlock() {
    if (line_.isEmpty() && !box_.isEmpty()) {
        // A box with no words must not pass to the next line.
        line_ = box_.right(2);
        box_.chop(2);
    }
    endLine();
    indent_ = 0;
}

void MarkdownWriter::endLine() {
    // Lines that start as lists do are left, since whoever typed them meant a list.
    static const QRegularExpression blockSyntax(uR"(\A(?:#{1,6}(?: |\z)|>|[-=]+\z))"_s);
    closeStyles(0);
    space_.clear();
    if (line_.isEmpty()) {
        return;
    }
    const bool isInItem = !containers_.empty() && !containers_.back().isStarted &&
                          containers_.back().indent.trimmed().isEmpty();
    if (containers_.empty() && box_.isEmpty()) {
        // Or it would belong to the task above.
        emptyLines_ = std::max(emptyLines_, std::min(taskLevels_, 1));
        line_.prepend(QString(lead_.isEmpty() ? 4 * indent_ : 0, QChar::Nbsp));
    }
    // A task can lie only one level below the one before it.
    taskLevels_ = box_.isEmpty() ? 0 : std::min(indent_, taskLevels_) + 1;
    const QString task =
        box_.isEmpty() || isInItem ? box_ : u"  "_s.repeated(taskLevels_ - 1) + "- "_L1 + box_;
    const bool needsEscape = std::exchange(startsWithText_, false) && task.isEmpty() && lead_.isEmpty() &&
                             line_.contains(blockSyntax);
    writeLine((task.isEmpty() ? lead_ : task) + (needsEscape ? uR"(\)"_s : QString()) +
              std::exchange(line_, {}));
    box_.clear();
}

void MarkdownWriter::endParagraph() {
    endLine();
    emptyLines_ = std::max(emptyLines_, 1);
}

void MarkdownWriter::writeLine(const QString& line) {
    constexpr int mostEmptyLines = 2;
    QString started;
    QString prefix;
    for (Container& container : containers_) {
        started += container.isStarted ? container.indent : QString();
        prefix += std::exchange(container.isStarted, true) ? container.indent : container.marker;
    }
    const int gap = std::min(std::exchange(emptyLines_, 0), mostEmptyLines);
    if (!output_.isEmpty()) {
        output_ += (started.trimmed() + u'\n').repeated(gap);
    }
    output_ += (line.isEmpty() ? prefix.trimmed() : prefix + line) + u'\n';
}

void MarkdownWriter::pushContainer(const QString& marker, const QString& indent) {
    endLine();
    isFormatted_ = true;
    containers_.push_back({marker, indent});
}

void MarkdownWriter::popContainer() {
    endBlock();
    containers_.pop_back();
}

void MarkdownWriter::setLead(const QString& lead) {
    isFormatted_ = true;
    lead_ = lead;
}

QString MarkdownWriter::finish() {
    endBlock();
    return output_;
}

} // namespace satchel
