#include "app/import/export_files.h"
#include "app/import/json_file.h"
#include "app/import/readers.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace satchel {
namespace {

// Whether a text file holds a program's data. JSON counts even when it is cut short.
bool isProgramData(const QString& start) {
    static const QRegularExpression data(
        uR"(\A\s*+(?:(?:\[\s*+)?\{\s*+"[^"\n]*+"\s*+:|<\?xml\s|\{\\rtf|PK\x03\x04|SQLite format 3\x00))"_s);
    const auto match = data.match(start);
    if (!match.hasMatch() || !match.captured().endsWith(u':')) {
        return match.hasMatch();
    }
    // A note may start with a sample of JSON, and go on in words.
    QJsonParseError error;
    const QByteArray bytes = start.trimmed().toUtf8();
    return !QJsonDocument::fromJson(bytes, &error).isNull() || error.error != QJsonParseError::GarbageAtEnd ||
           bytes.mid(error.offset).trimmed().startsWith('{');
}

// Empty if it is none that can be told.
QString appThatWrote(const QString& suffix, const QString& start) {
    const auto has = [&start](QLatin1StringView key) { return start.contains(u'"' + key + u'"'); };
    if (suffix.startsWith("one"_L1)) {
        return u"OneNote"_s;
    }
    if (suffix == "org"_L1) {
        return u"Org"_s;
    }
    if (suffix.startsWith("htm"_L1)) {
        return start.contains(R"(name="application-name" content="TiddlyWiki")"_L1) ? u"TiddlyWiki"_s
                                                                                    : QString();
    }
    if (has("entries"_L1) && has("creationDate"_L1)) {
        return u"Day One"_s;
    }
    return has("title"_L1) && (has("edit-time"_L1) || has("create-time"_L1)) ? u"Roam Research"_s : QString();
}

} // namespace

void refuseOtherExports(ImportSource& importSource, ImportWriter& importWriter) {
    // Among Markdown notes, only a text file could be taken for one more.
    const bool isVault = importSource.isWhole() && hasMarkdownNotes(importSource);
    const QString suffixes = isVault ? u"txt text"_s : u"txt text json one onepkg onetoc2 org html htm"_s;
    for (ImportSource::File* file : importSource.untaken(suffixes.split(u' '))) {
        importWriter.advance(0);
        const bool isText = file->suffix().startsWith(u't');
        const QString start = startOf(importSource, *file);
        if (isText && !isProgramData(start)) {
            continue;
        }
        if (const QString app = appThatWrote(file->suffix(), start); isText || !app.isEmpty()) {
            importWriter.take(*file);
            importWriter.complain(file->path, app.isEmpty() ? unknownFormat() : otherAppsFormat(app));
        }
    }
}

} // namespace satchel
