#include "app/import/note_identity.h"

#include "app/index/import_index.h"
#include "app/index/note_index.h"
#include "app/index/notebook_tree.h"
#include "app/library/library.h"
#include "sync/support/json.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QRegularExpression>
#include <QtEndian>

namespace satchel {
namespace {

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160);
}

QByteArray digestOf(const NoteText& text) {
    return digestOf(text.title.toUtf8()) + digestOf(text.body.toUtf8());
}

QString asText(const QByteArray& digest) {
    return QString::fromLatin1(digest.first(15).toBase64());
}

// Libraries hold fingerprints that were made of this, so it never changes.
QByteArray digestForFingerprint(const IncomingNote& note) {
    // A file's own time changes when it is copied, so a note without a date is told from its like by its
    // place.
    const QJsonArray marks{note.text.title, QJsonArray::fromStringList(note.tags),
                           note.created ? QJsonValue(toMilliseconds(*note.created))
                                        : note.notebooks.join(u'/')};
    QCryptographicHash hash(QCryptographicHash::Blake2b_160);
    hash.addData(serialize(marks));
    // Satchel 0.1.0 linked to an SVG as to any other file.
    static const QRegularExpression svg(uR"(!(?=\[(?:[^\]\\]|\\.)*\.svg\]\(attachment:))"_s,
                                        QRegularExpression::CaseInsensitiveOption);
    hash.addData((note.originalBody ? *note.originalBody : QString(note.text.body).remove(svg)).toUtf8());
    for (const DocumentId& attachment : attachmentsIn(note.text.body)) {
        hash.addData(attachment.bytes());
    }
    return hash.result();
}

// An export can be imported from a folder further up, and one notebook can be exported alone.
bool canBeOnePlace(const QString& path, const QString& other) {
    return path.isEmpty() || other.isEmpty() || (u'/' + path).endsWith(u'/' + other) ||
           (u'/' + other).endsWith(u'/' + path);
}

bool includes(const QStringList& all, const QStringList& some) {
    return std::ranges::all_of(some,
                               [&](const QString& one) { return all.contains(one, Qt::CaseInsensitive); });
}

// Whether the incoming note may come from an export of this one, and so has nothing to add.
bool isExportOf(Transaction& sql, const Note& note, const NoteIdentity& identity) {
    const NoteIdentity::Traits& incoming = *identity.traits;
    const Filing filing = note.filing();
    if (note.modified() != incoming.modified || !includes(filing.tags, incoming.filing.tags) ||
        !includes(note.formerTitles(), incoming.aliases) || digestOf(note.text()) != incoming.textDigest) {
        return false;
    }
    // A note may have been filed anew since the export, but one that is as it was imported has not.
    return !isAsImported(note) ||
           (filing.tags == incoming.filing.tags && filing.isPinned == incoming.filing.isPinned &&
            note.isTrashed() == incoming.isTrashed &&
            canBeOnePlace(nameKey(NotebookTree::storedPath(sql, filing.notebook)), identity.source.place));
}

} // namespace

void NoteIdentities::addAttachment(const Attachment& attachment) {
    attachments_[attachment.id] = digestOf((attachment.blob.id.text + attachment.name).toUtf8());
}

QByteArray NoteIdentities::digestOfAll(const IncomingNote& note) const {
    static const QRegularExpression address(Attachment::scheme + uR"([0-9a-f-]{36})"_s);
    const auto toJson = [&](const std::optional<Time>& time) {
        return time && note.writtenDates.isEmpty() ? QJsonValue(toMilliseconds(*time)) : QJsonValue();
    };
    QCryptographicHash hash(QCryptographicHash::Blake2b_160);
    hash.addData(serialize(
        QJsonArray{note.text.title, QJsonArray::fromStringList(normalised({.tags = note.tags}).tags),
                   QJsonArray::fromStringList(note.aliases), toJson(note.created), toJson(note.modified),
                   note.writtenDates, note.isPinned, note.isTrashed, note.foot.join(u'\n').remove(address)}));
    hash.addData(note.originalBody.value_or(note.text.body).remove(address).toUtf8());
    for (const DocumentId& id : attachmentsIn(note.text.body)) {
        hash.addData(attachments_.contains(id) ? attachments_.at(id) : id.bytes());
    }
    return hash.result();
}

std::shared_ptr<NoteIdentity> NoteIdentities::identify(const IncomingNote& note) {
    const auto count = [this](const QByteArray& digest) {
        return seen_[qFromUnaligned<quint64>(digest.constData())]++;
    };
    const QByteArray all = digestOfAll(note);
    const QStringList notebooks = note.notebooks.first(
        note.notebooks.size() - (note.isFiledByFileName && !note.notebooks.isEmpty() ? 1 : 0));
    auto identity = std::make_shared<NoteIdentity>();
    identity->source = {asText(all), nameKey(notebooks.join(u'/'))};

    const QByteArray placed = digestOf(all + identity->source.place.toUtf8());
    identity->id = DocumentId::fromDigest(digestOf(placed + QByteArray::number(count(placed))));
    const QByteArray printed = digestForFingerprint(note);
    identity->fingerprint = u"%1-%2"_s.arg(asText(printed)).arg(count(printed));

    if (note.created && note.modified) {
        identity->traits = std::make_unique<NoteIdentity::Traits>(NoteIdentity::Traits{
            displayTitle(note.text), digestOf(note.text), *note.created, *note.modified,
            normalised({.tags = note.tags, .isPinned = note.isPinned}), note.aliases, note.isTrashed});
    }
    return identity;
}

const DocumentId& NoteIdentities::locate(StoreTransaction& store, NoteIdentity& identity) {
    if (!std::exchange(identity.isLocated, true)) {
        identity.id = earlierCopy(store, identity).value_or(identity.id);
        identity.traits.reset();
        located_.insert(identity.id);
    }
    return identity.id;
}

std::optional<DocumentId> NoteIdentities::earlierCopy(StoreTransaction& store, const NoteIdentity& identity) {
    if (NoteIndex(store.sql).find(identity.id)) {
        return identity.id;
    }
    for (const DocumentId& id : ImportIndex(store.sql).find(identity.fingerprint)) {
        const auto source = importOriginOf(Library(store).load(id));
        if (!located_.contains(id) && (!source || (source->identity == identity.source.identity &&
                                                   canBeOnePlace(source->place, identity.source.place)))) {
            return id;
        }
    }
    if (const auto& traits = identity.traits) {
        for (const DocumentId& id : NoteIndex(store.sql).createdAs(traits->created, traits->shownTitle)) {
            if (!located_.contains(id) && isExportOf(store.sql, Library(store).load(id), identity)) {
                return id;
            }
        }
    }
    return std::nullopt;
}

} // namespace satchel
