#include "app/import/note_identity.h"

#include "app/import/note_update.h"
#include "app/index/import_index.h"
#include "app/index/link_index.h"
#include "app/index/note_index.h"
#include "app/index/notebook_tree.h"
#include "app/library/earlier_versions.h"
#include "app/library/library.h"
#include "app/notes/property_block.h"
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

QString asText(const QByteArray& digest) {
    return QString::fromLatin1(digest.first(15).toBase64());
}

QString keyDigestOf(const QString& key) {
    return key.isEmpty() ? key : asText(digestOf(key.toUtf8()));
}

QString withFoot(const QString& body, const QStringList& foot) {
    if (foot.isEmpty()) {
        return body;
    }
    const auto gap = body.isEmpty() || body.endsWith("\n\n"_L1) ? ""_L1
                     : body.endsWith(u'\n')                     ? "\n"_L1
                                                                : "\n\n"_L1;
    return body + gap + (body.isEmpty() ? ""_L1 : "---\n"_L1) + foot.join(u'\n') + u'\n';
}

// Libraries hold fingerprints that were made of this, so it never changes.
QByteArray digestForFingerprint(const IncomingNote& note) {
    // A file's own time changes when it is copied, so a note without a date is told from its like by its
    // place.
    const QJsonArray marks{note.text.title, QJsonArray::fromStringList(note.tags + note.writtenTags),
                           note.created ? QJsonValue(toMilliseconds(*note.created))
                                        : note.notebooks.join(u'/')};
    QCryptographicHash hash(QCryptographicHash::Blake2b_160);
    hash.addData(serialize(marks));
    // Satchel 0.1.0 linked to an SVG as to any other file.
    static const QRegularExpression svg(uR"(!(?=\[(?:[^\]\\]|\\.)*\.svg\]\(attachment:))"_s,
                                        QRegularExpression::CaseInsensitiveOption);
    hash.addData(
        (note.originalBody ? *note.originalBody : withFoot(note.text.body, note.foot).remove(svg)).toUtf8());
    for (const DocumentId& attachment :
         note.linkedFiles.empty() ? attachmentsIn(note.text.body) : note.linkedFiles) {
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

bool liesAlike(Transaction& sql, const Note& note, const NoteIdentity& identity) {
    return canBeOnePlace(nameKey(NotebookTree::storedPath(sql, note.filing().notebook)),
                         identity.source.place);
}

// Whether the incoming note may come from an export of this one, and so has nothing to add.
bool isExportOf(Transaction& sql, const Note& note, const NoteIdentity& identity) {
    const IncomingNote& incoming = identity.traits->note;
    const Filing filing = note.filing();
    if (note.modified() != incoming.modified || !includes(filing.tags, incoming.tags) ||
        !includes(note.formerTitles(), incoming.aliases) || note.text() != identity.traits->text) {
        return false;
    }
    // A note may have been filed anew since the export, but one that is as it was imported has not.
    return !isAsImported(note) || (filing.tags == incoming.tags && filing.isPinned == incoming.isPinned &&
                                   note.isTrashed() == incoming.isTrashed && liesAlike(sql, note, identity));
}

// The same for a file with no fields of Satchel's: from a linked folder, or of an edited note of a vault.
bool isFileOf(Transaction& sql, const Note& note, const NoteIdentity& identity) {
    const QString notebook = nameKey(NotebookTree::storedPath(sql, note.filing().notebook));
    const IncomingNote& incoming = identity.traits->note;
    const Filing filing = note.filing();
    const bool isFiledAlike = isAsImported(note)
                                  ? filing.tags == incoming.tags && filing.isPinned == incoming.isPinned &&
                                        note.isTrashed() == incoming.isTrashed
                                  : includes(filing.tags, incoming.tags);
    return textDigestOf(note.text()) == textDigestOf(identity.traits->text) && isFiledAlike &&
           liesAlike(sql, note, identity) && notebook.startsWith(nameKey(identity.source.into));
}

// What the notes of one imported folder have in common.
QString groupOf(const Note& note) {
    const QString collection = fileOf(note).collection;
    return collection.isEmpty() ? importOriginOf(note).value_or(ImportOrigin()).location : collection;
}

} // namespace

void NoteIdentities::addAttachment(const Attachment& attachment) {
    attachments_[attachment.id] = digestOf((attachment.blob.id.text + attachment.name).toUtf8());
}

QByteArray NoteIdentities::digestOfAll(const IncomingNote& note) const {
    static const QRegularExpression address(attachmentScheme + uR"([0-9a-f-]{36})"_s);
    const auto toJson = [&](const std::optional<Time>& time) {
        return time && note.writtenDates.isEmpty() ? QJsonValue(toMilliseconds(*time)) : QJsonValue();
    };
    QCryptographicHash hash(QCryptographicHash::Blake2b_160);
    hash.addData(serialize(
        QJsonArray{note.text.title, QJsonArray::fromStringList(normalised({.tags = note.tags}).tags),
                   QJsonArray::fromStringList(note.aliases), toJson(note.created), toJson(note.modified),
                   note.writtenDates, note.isPinned, note.isTrashed, propertiesOf(note).remove(address)}));
    const bool isRewritten = note.originalBody && !note.file.isVerbatim();
    hash.addData(QString(isRewritten ? *note.originalBody : note.text.body).remove(address).toUtf8());
    hash.addData(note.foot.join(u'\n').remove(address).toUtf8());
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
    const QStringList notebooks =
        into_.split(u'/', Qt::SkipEmptyParts) +
        note.notebooks.first(note.notebooks.size() -
                             (note.isFiledByFileName && !note.notebooks.isEmpty() ? 1 : 0));
    auto identity = std::make_shared<NoteIdentity>();
    identity->source = {asText(all), nameKey(notebooks.join(u'/')), keyDigestOf(note.key), into_, location_};

    const QByteArray placed = digestOf(all + identity->source.place.toUtf8());
    identity->id = DocumentId::fromDigest(digestOf(placed + QByteArray::number(count(placed))));
    const QByteArray printed = digestForFingerprint(note);
    identity->fingerprint = u"%1-%2"_s.arg(asText(printed)).arg(count(printed));

    const NoteText text{note.text.title, withProperties(note.text.body, propertiesOf(note))};
    const IncomingNote fields{.key = note.key,
                              .tags = normalised({.tags = note.tags}).tags,
                              .aliases = note.aliases,
                              .created = note.created,
                              .modified = note.modified,
                              .isPinned = note.isPinned,
                              .isTrashed = note.isTrashed};
    identity->traits = std::make_unique<NoteIdentity::Traits>(NoteIdentity::Traits{
        fields, displayTitle(text), text, note.isFromSatchel && note.created && note.modified});
    return identity;
}

bool NoteIdentities::goesAlike(const std::optional<ImportOrigin>& origin) const {
    return into_.isEmpty() || !origin || nameKey(origin->into) == nameKey(into_);
}

void NoteIdentities::expect(StoreTransaction& store, std::span<const ExpectedNote> notes) {
    for (const ExpectedNote& expected : notes) {
        for (const DocumentId& id : ImportIndex(store.sql).keyed(keyDigestOf(expected.key))) {
            const Note note = Library(store).loadOutside(id);
            if (const auto origin = importOriginOf(note); goesAlike(origin)) {
                Evidence& evidence = evidence_[groupOf(note)];
                evidence.import = {fileOf(note).collection, origin->into};
                ++evidence.matched;
                evidence.unchanged += importedDigestOf(note) == expected.bodyDigest ? 1 : 0;
                evidence.isSamePlace |= origin->location == location_;
            }
        }
    }
}

std::optional<EarlierImport> NoteIdentities::earlierImport() const {
    std::optional<Evidence> best;
    for (const auto& [group, evidence] : evidence_) {
        best = evidence.isSameFolder() && (!best || evidence.matched > best->matched) ? evidence : best;
    }
    return best ? std::optional(best->import) : std::nullopt;
}

const DocumentId& NoteIdentities::locate(StoreTransaction& store, NoteIdentity& identity) {
    if (std::exchange(identity.isLocated, true)) {
        return identity.id;
    }
    if (const auto same = sameNote(store, identity)) {
        identity.id = *same;
    } else if (const auto earlier = earlierVersion(store, identity)) {
        identity.id = *earlier;
        identity.isChanged = true;
    }
    identity.traits.reset();
    located_.insert(identity.id);
    return identity.id;
}

std::optional<DocumentId> NoteIdentities::firstOf(StoreTransaction& store, const std::vector<DocumentId>& ids,
                                                  const std::function<bool(const Note&)>& test) const {
    const auto found = std::ranges::find_if(ids, [&](const DocumentId& id) {
        return !located_.contains(id) && test(Library(store).loadOutside(id));
    });
    return found == ids.end() ? std::nullopt : std::optional(*found);
}

std::optional<DocumentId> NoteIdentities::sameNote(StoreTransaction& store, const NoteIdentity& identity) {
    const auto cameAlike = [&](const Note& note) {
        const auto source = importOriginOf(note);
        return !source || (source->identity == identity.source.identity && goesAlike(source) &&
                           canBeOnePlace(source->place, identity.source.place));
    };
    const NoteIdentity::Traits& traits = *identity.traits;
    if (const auto row = NoteIndex(store.sql).find(identity.id);
        row && (row->isLocked || cameAlike(Library(store).load(identity.id)))) {
        return identity.id;
    }
    auto found = firstOf(store, ImportIndex(store.sql).find(identity.fingerprint), cameAlike);
    if (!found && traits.note.created && traits.note.modified) {
        found = firstOf(store, NoteIndex(store.sql).createdAs(*traits.note.created, traits.shownTitle),
                        [&](const Note& note) { return isExportOf(store.sql, note, identity); });
    }
    if (!found && traits.note.key.startsWith("path:"_L1)) {
        found = firstOf(store, LinkIndex(store.sql).allNamed(linkKey(traits.shownTitle)),
                        [&](const Note& note) { return isFileOf(store.sql, note, identity); });
    }
    return found;
}

// For a note with the same key. Only an app's own id is proof by itself.
bool NoteIdentities::isVersionOf(const Note& note, const NoteIdentity::Traits& incoming) const {
    const auto origin = importOriginOf(note);
    const QString kind = incoming.note.key.section(u':', 0, 0);
    const auto isAlike = [&] {
        return HashedWords(note.text().body).likenessTo(HashedWords(incoming.text.body)) >=
               HashedWords::alike;
    };
    if (!goesAlike(origin)) {
        return false;
    }
    if (kind == "path"_L1) {
        const auto evidence = evidence_.find(groupOf(note));
        // Where other files show that it is another folder, notes from one template must not pass for one.
        const bool isTold = evidence != evidence_.end() && evidence->second.matched > 2;
        return origin->location == location_ ||
               (evidence != evidence_.end() && evidence->second.isSameFolder()) || (!isTold && isAlike());
    }
    // These two have only the time when a note was made.
    return (kind != "evernote"_L1 && kind != "keep"_L1) || displayTitle(note.text()) == incoming.shownTitle ||
           isAlike();
}

std::optional<DocumentId> NoteIdentities::earlierVersion(StoreTransaction& store,
                                                         const NoteIdentity& identity) {
    const NoteIdentity::Traits& traits = *identity.traits;
    // It came so, and has been updated since.
    if (NoteIndex(store.sql).find(identity.id)) {
        return identity.id;
    }
    const auto keyed = identity.source.key.isEmpty() ? std::vector<DocumentId>()
                                                     : ImportIndex(store.sql).keyed(identity.source.key);
    const auto isVersion = [&](const Note& note) { return isVersionOf(note, traits); };
    auto found = firstOf(store, keyed, [&](const Note& note) {
        return displayTitle(note.text()) == traits.shownTitle && isVersion(note);
    });
    found = found ? found : firstOf(store, keyed, isVersion);
    if (!found && traits.isFromSatchel) {
        for (const DocumentId& id : NoteIndex(store.sql).createdAs(*traits.note.created, traits.shownTitle)) {
            const bool isOwn =
                !located_.contains(id) && into_.isEmpty() && !importOriginOf(Library(store).loadOutside(id));
            found = !found && isOwn && versionDated(store, id, *traits.note.modified) ? id : found;
        }
    }
    // Satchel 0.1.0 recorded no key.
    const auto isUnkeyedVersion = [&](const Note& note) {
        return !ImportStamp::of(note.fields()).imports.empty() && !importOriginOf(note) &&
               (traits.note.created ? note.created() == traits.note.created
                                    : liesAlike(store.sql, note, identity)) &&
               HashedWords(note.text().body).likenessTo(HashedWords(traits.text.body)) >= HashedWords::alike;
    };
    return found
               ? found
               : firstOf(store, LinkIndex(store.sql).allNamed(linkKey(traits.shownTitle)), isUnkeyedVersion);
}

} // namespace satchel
