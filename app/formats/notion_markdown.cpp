#include "app/formats/markdown_links.h"
#include "app/formats/notion_page.h"
#include "app/formats/prose.h"
#include "app/markdown/escaping.h"

#include <QUrl>

#include <ranges>

namespace satchel {
namespace {

// They are the first paragraph of a row's page. Where the columns are not known, a single line that looks
// like one is left as text.
std::vector<NotionPage::Property> takeNotionProperties(QString& text, const QStringList& columns) {
    static const QRegularExpression form(uR"(\A([^\s:#>*`|<!\[-][^:]{0,60}): (.*)\z)"_s);
    const QString paragraph = text.left(text.indexOf("\n\n"_L1));
    const QStringList lines = paragraph.split(u'\n', Qt::SkipEmptyParts);
    const bool areAllProperties = lines.size() > 1 && std::ranges::all_of(lines, [](const QString& line) {
                                      return line.contains(form);
                                  });
    std::vector<NotionPage::Property> properties;
    for (const QString& line : lines) {
        const auto column = std::ranges::find_if(
            columns, [&](const QString& name) { return line.startsWith(name + ": "_L1); });
        if (column != columns.end() || areAllProperties) {
            const QString name = column != columns.end() ? *column : line.section(u':', 0, 0);
            properties.push_back({name, {line.sliced(name.size() + 2)}});
        } else if (properties.empty()) {
            return {};
        } else {
            properties.back().values.front() += u'\n' + line;
        }
    }
    text = text.mid(paragraph.size() + 2);
    for (NotionPage::Property& property : properties) {
        if (const QStringList links = linksInNotionValue(property.values.front()); !links.isEmpty()) {
            property.values = links;
        }
    }
    return properties;
}

// Notion writes a callout as an <aside>, with its icon first.
class AsideConverter {
public:
    QString convert(const QString& text) && {
        for (const QStringView line : text.tokenize(u'\n')) {
            read(line.toString());
        }
        return lines_.join(u'\n');
    }

private:
    void read(QString line) {
        static const QRegularExpression icon(
            uR"(\A\s*+(?:<img src="[^<>]*+>|(?=[\p{So}\x{2139}\x{203c}\x{2049}\x{1f000}-\x{1faff}])(\X)) *)"_s);
        constexpr size_t deepest = 20;
        const bool isCode = fences_.isCode(line);
        const QString words = line.trimmed();
        if (!isCode && words == "<aside>"_L1 && indents_.size() < deepest) {
            indents_.push_back(line.indexOf(u'<'));
            write(line.first(indents_.back()) + "[!note]"_L1);
            state_ = State::AtIcon;
            return;
        }
        if (!isCode && words == "</aside>"_L1 && !indents_.empty()) {
            if (std::exchange(endsEmpty_, false)) {
                lines_.removeLast();
            }
            indents_.pop_back();
            state_ = State::InText;
            return;
        }
        if (const auto match = state_ == State::AtIcon ? icon.match(line) : QRegularExpressionMatch();
            match.hasMatch()) {
            lines_.back() += match.hasCaptured(1) ? u' ' + match.captured(1) : QString();
            line = QString(indents_.back(), u' ') + line.sliced(match.capturedEnd());
        }
        state_ = state_ != State::InText && line.trimmed().isEmpty() ? State::BeforeText : State::InText;
        if (state_ == State::InText) {
            write(line);
        }
    }

    void write(QString line) {
        endsEmpty_ = line.trimmed().isEmpty();
        for (const qsizetype indent : indents_ | std::views::reverse) {
            const qsizetype margin =
                std::ranges::find_if(line, [](QChar one) { return one != u' '; }) - line.begin();
            line = QString(indent, u' ') + "> "_L1 + line.sliced(std::min(indent, margin));
        }
        lines_ += endsEmpty_ && line.endsWith("> "_L1) ? line.chopped(1) : line;
    }

    enum class State { AtIcon, BeforeText, InText };

    QStringList lines_;
    std::vector<qsizetype> indents_;
    FenceTracker fences_;
    State state_ = State::InText;
    bool endsEmpty_ = false;
};

} // namespace

NotionPage NotionPage::ofMarkdown(QString text, const QStringList& columns) {
    static const QRegularExpression task(uR"((?<=- \[[ x]\] ) )"_s);
    static const QRegularExpression formula(uR"(\$`([^`\n]++)`\$)"_s);
    NotionPage page{text.startsWith("# "_L1) ? takeHeading(text).value_or(QString()) : QString()};
    page.properties = takeNotionProperties(text, columns);
    text = text.contains("<aside>"_L1) ? AsideConverter().convert(text) : text;
    text = replaceInProse(text, task, [](const QRegularExpressionMatch& /*match*/) { return QString(); });
    page.body = replaceInProse(text, formula, [](const QRegularExpressionMatch& match) {
        return u"$%1$"_s.arg(match.captured(1).trimmed());
    });
    return page;
}

QStringList linksInNotionValue(const QString& value) {
    static const QRegularExpression relation(
        uR"(\G(.{0,1000}?) ?\(([^\s]{0,2000}?[0-9a-f]{32}(?:\.md|\.html|\.csv|\?\S*?)?)\)(?:, |\z))"_s);
    static const QRegularExpression file(
        uR"(\G(?!\w+:)((?=\S*%20)\S{1,2000}/([^\s/]+\.\w{1,8}))(?:, |\z))"_s);
    const auto link = [](const QString& text, const QString& address) {
        return u"[%1](%2)"_s.arg(escapedForMarkdown(text, Brackets::Always), escapedAddress(address));
    };
    for (const QRegularExpression* form : {&relation, &file}) {
        QStringList links;
        qsizetype end = 0;
        for (const auto& match : form->globalMatch(value)) {
            links += form == &file
                         ? link(QUrl::fromPercentEncoding(match.captured(2).toUtf8()), match.captured(1))
                         : link(match.captured(1), match.captured(2));
            end = match.capturedEnd();
        }
        if (end == value.size()) {
            return links;
        }
    }
    return {};
}

} // namespace satchel
