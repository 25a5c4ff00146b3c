#include "app/index/search_labels.h"

#include "app/index/tokens.h"
#include "app/markdown/scanning.h"
#include "app/notes/attachment_address.h"
#include "app/notes/daily_note.h"
#include "app/notes/property_block.h"
#include "app/notes/references.h"
#include "app/notes/tags.h"
#include "app/notes/tasks.h"
#include "app/notes/wiki_links.h"
#include "app/text/name_key.h"
#include "app/text/paths.h"

#include <QRegularExpression>

namespace satchel {
namespace {

// The first character is for private use, so it is in no token of text.
QString label(QChar kind, const QByteArray& name) {
    return u"\ue000"_s + kind + QString::fromLatin1(name.toHex());
}

bool isPlainLetter(QChar character) {
    const char16_t unit = character.unicode();
    return ((unit | 0x20) >= u'a' && (unit | 0x20) <= u'z') || (unit >= u'0' && unit <= u'9');
}

QDate labelledDay(Time time) {
    using namespace std::chrono;
    const sys_days day = floor<days>(std::clamp(time, Time(), Time(sys_days(2099y / 12 / 31))));
    return QDate(1970, 1, 1).addDays(day.time_since_epoch().count());
}

QString dateLabel(DateField field, QDate day) {
    return label(field == DateField::Created ? u'c' : u'm', {}) +
           QString::number(day.year() * 10'000 + day.month() * 100 + day.day());
}

// The files that it names by their paths.
QStringList linkedFilesIn(const QString& body) {
    static const QRegularExpression file(uR"(\.[a-zA-Z][a-zA-Z0-9]{1,5}\z)"_s);
    QStringList paths;
    if (markdown::hasSigns(body, u"[[") || markdown::hasSigns(body, u"](") ||
        markdown::hasSigns(body, u"<img")) {
        for (const markdown::Element& each : referencesIn(body)) {
            if (const QString path = linkedTitle(each.value);
                each.kind != markdown::Kind::Tag && path.contains(file) && !isNamedAsNote(path)) {
                paths += path;
            }
        }
    }
    return paths;
}

} // namespace

QString placeLabel(bool isTrashed) {
    return label(isTrashed ? u'x' : u'a', {});
}

QString tagLabel(const QString& tag) {
    // Tokens alone would make one tag of "c++" and "c#".
    static const QRegularExpression notASign(uR"(\A#|[\w\s\p{M}])"_s,
                                             QRegularExpression::UseUnicodePropertiesOption);
    return label(u't', (joinedTokens(tag) + QString(tag).remove(notASign)).toUtf8());
}

QString notebookLabel(const DocumentId& notebook) {
    return label(u'n', notebook.bytes());
}

QString traitLabel(Trait trait) {
    return label(u'i', QByteArray(1, static_cast<char>(trait)));
}

QString propertyLabel(const QString& name) {
    return label(u'p', joinedTokens(name).toUtf8());
}

QString fileLabel(const QString& path) {
    return label(u'f', nameKey(fileNameOf(path)).toUtf8());
}

std::optional<QString> signLabel(QChar sign, const QString& token) {
    return std::ranges::all_of(token, isPlainLetter)
               ? std::optional(label(u's', QString(sign + token).toLower().toLatin1()))
               : std::nullopt;
}

QStringList signLabelsIn(QStringView text) {
    QStringList labels;
    const auto addWord = [&](qsizetype sign, qsizetype step) {
        qsizetype end = sign + step;
        // A letter with an accent has a plain token too.
        while (markdown::charAt(text, end).isLetterOrNumber() || markdown::charAt(text, end).isMark()) {
            end += step;
        }
        const QStringList tokens = tokensOf(text.sliced(std::min(sign, end) + 1, std::abs(end - sign) - 1));
        if (const auto found = tokens.isEmpty()
                                   ? std::nullopt
                                   : signLabel(text[sign], step > 0 ? tokens.first() : tokens.last())) {
            labels += *found;
        }
    };
    for (const QChar sign : leadingSigns) {
        for (qsizetype at = 0; (at = text.indexOf(sign, at)) >= 0; ++at) {
            if (markdown::charAt(text, at + 1).isLetterOrNumber() &&
                (sign != u'-' || markdown::charAt(text, at - 1) == u'-')) {
                addWord(at, 1);
            }
        }
    }
    for (const QChar sign : trailingSigns) {
        for (qsizetype at = 0; (at = text.indexOf(sign, at)) >= 0; ++at) {
            if (!markdown::charAt(text, at - 1).isSpace()) {
                addWord(at, -1);
            }
        }
    }
    labels.removeDuplicates();
    return labels;
}

QStringList dateLabelsCovering(DateField field, Time from, Time to) {
    QStringList labels;
    const QDate last = labelledDay(to);
    for (QDate day = labelledDay(from); day <= last;) {
        const bool isYear = day.dayOfYear() == 1 && day.addYears(1) <= last.addDays(1);
        const bool isMonth = day.day() == 1 && day.addMonths(1) <= last.addDays(1);
        labels += dateLabel(field, day).chopped(isYear ? 4 : isMonth ? 2 : 0);
        day = isYear ? day.addYears(1) : isMonth ? day.addMonths(1) : day.addDays(1);
    }
    return labels;
}

std::vector<std::pair<QString, QString>> propertiesIn(const QString& body) {
    const PropertyBlock block = propertyBlockOf(body).value_or(PropertyBlock());
    std::vector<std::pair<QString, QString>> properties;
    std::ranges::transform(block.entries, std::back_inserter(properties), [](const PropertyEntry& entry) {
        return std::pair(entry.typed.section(u':', 0, 0), entry.value);
    });
    return properties;
}

QStringList labelsOf(const Note& note) {
    static const QRegularExpression picture(
        uR"(!\[[^\[\]\n]*+\]\(|!\[\[[^\[\]\n]*?\.(?:png|jpe?g|gif|webp|bmp|svg)[\]|]|<img\s)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const Filing filing = note.filing();
    const auto [title, body] = note.text();
    const QStringList tags = withOuterTags(filing.tags + tagsInText(body));
    const QStringList files = linkedFilesIn(body);
    const auto properties = propertiesIn(body);
    QStringList labels{placeLabel(note.isTrashed())};
    // The month and the year have labels too: for the start of a token, the index reads all its notes first.
    for (const QString& day : {dateLabel(DateField::Created, labelledDay(note.created())),
                               dateLabel(DateField::Modified, labelledDay(note.modified()))}) {
        labels << day << day.chopped(2) << day.chopped(4);
    }
    std::ranges::transform(tags, std::back_inserter(labels), tagLabel);
    std::ranges::transform(files, std::back_inserter(labels), fileLabel);
    for (const auto& [name, value] : properties) {
        labels += propertyLabel(name);
    }
    if (filing.notebook) {
        labels += notebookLabel(*filing.notebook);
    }
    for (const auto& [trait, holds] : std::initializer_list<std::pair<Trait, bool>>{
             {Trait::Pinned, filing.isPinned},
             {Trait::Daily, dayOfTitle(title).has_value()},
             {Trait::InNotebook, filing.notebook.has_value()},
             {Trait::Tagged, !tags.isEmpty()},
             {Trait::OpenTask, !std::ranges::all_of(tasksIn(body), &Task::isDone)},
             {Trait::Attachment, !files.isEmpty() || !attachmentsIn(body).empty()},
             {Trait::Picture, body.contains(picture)},
             {Trait::Link, markdown::hasSigns(body, u"://") || !wikiLinksIn(body).empty()},
             {Trait::Properties, !properties.empty()}}) {
        if (holds) {
            labels += traitLabel(trait);
        }
    }
    return labels;
}

} // namespace satchel
