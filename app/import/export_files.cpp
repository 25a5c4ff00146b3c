#include "app/import/export_files.h"

#include <QRegularExpression>
#include <QUrl>

namespace satchel {

bool leadsOutside(const QString& address) {
    static const QRegularExpression outside(uR"(\A(?:#|//|www\.|(?!file:)[a-z][a-z0-9+.-]+:|\z))"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    return address.contains(outside);
}

ImportSource::File* fileBehind(const QString& address, const ImportSource::File& from,
                               ImportSource& importSource) {
    const auto unescaped = [](const QString& text) { return QUrl::fromPercentEncoding(text.toUtf8()); };
    const QString folder = from.path.chopped(from.name().size());
    for (QString path :
         {unescaped(address.section(u'#', 0, 0).section(u'?', 0, 0)), unescaped(address), address}) {
        path.replace(u'\\', u'/');
        if (ImportSource::File* file =
                importSource.find(path.startsWith(u'/') ? path.sliced(1) : folder + path)) {
            return file;
        }
    }
    return nullptr;
}

std::optional<Attachment> attachTo(IncomingNote& note, const QString& name, ImportSource::File& file,
                                   const ImportSource& importSource, ImportWriter& importWriter) {
    const auto attached =
        importWriter.attach(name.normalized(QString::NormalizationForm_C), importSource, file);
    if (!attached) {
        note.problems += u"%1: %2"_s.arg(file.path, attached.error().message);
        return std::nullopt;
    }
    return *attached;
}

std::optional<QString> attachLinked(const WrittenLink& link, ImportSource::File* file, IncomingNote& note,
                                    const ImportSource& importSource, ImportWriter& importWriter) {
    if (file == nullptr) {
        reportMissing(QUrl::fromPercentEncoding(link.address.toUtf8()), note);
        return std::nullopt;
    }
    const auto attached = attachTo(note, file->name(), *file, importSource, importWriter);
    return attached ? std::optional(link.leadingTo(attached->address())) : std::nullopt;
}

void reportMissing(const QString& target, IncomingNote& note) {
    note.problems += Message::tr("It links to “%1”, which is not in the import.").arg(target.left(300));
}

void reportUnused(ImportSource::File& file, ImportWriter& importWriter) {
    if (!file.isTaken) {
        importWriter.take(file);
        importWriter.complain(file.path, Message::tr("It is not a note, and no note links to it."));
    }
}

bool hasMarkdownNotes(ImportSource& importSource) {
    return !importSource.untaken(u"md markdown mdown mkd"_s.split(u' ')).empty();
}

QString unknownFormat() {
    return Message::tr(
        "Satchel does not know this format. It imports Markdown, text and HTML files, TextBundles, "
        "and the exports of Bear, Evernote, Google Keep, Joplin, Logseq, Notion, Simplenote and "
        "Standard Notes.");
}

QString otherAppsFormat(const QString& app) {
    return Message::tr("Satchel does not know this format, which is that of %1. Export the notes as Markdown "
                       "or HTML, and import those.")
        .arg(app);
}

} // namespace satchel
