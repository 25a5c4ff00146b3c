#include "app/folder/twins.h"

#include "app/formats/front_matter.h"
#include "app/library/earlier_versions.h"
#include "app/library/library.h"
#include "app/notes/attachment_address.h"
#include "app/notes/file_marks.h"
#include "app/notes/imported_note.h"
#include "app/notes/note_file.h"
#include "app/notes/stated_fields.h"
#include "app/text/likeness.h"
#include "app/text/text_edits.h"
#include "sync/store/document.h"

namespace satchel {
namespace {

std::set<TextDigest> textsOf(const Note& note) {
    std::set<TextDigest> texts = fileMarksOf(note);
    texts.insert(textDigestOf(note.text()));
    return texts;
}

// The version that Satchel's export wrote this file from.
std::optional<Revision> exportedVersion(StoreTransaction& store, const DocumentId& id, const Note& file) {
    return !bodyOfExported(file.text().body)
               ? std::nullopt
               : versionWhere(store, id, [&](const Note& version) {
                     return version.created() == file.created() && version.modified() == file.modified();
                 });
}

// The version that Satchel 0.1.0 made of this file, whose import rewrote properties and links.
std::optional<Revision> rewrittenVersion(StoreTransaction& store, const DocumentId& id, const Note& file) {
    const auto first = unrecordedImport(store, id);
    const QString words =
        first ? withoutAttachmentAddresses(textOf(first->content).body).trimmed() : QString();
    return words.isEmpty() || areAlike(words, file.text().body) ? first : std::nullopt;
}

std::optional<Revision> versionWithText(StoreTransaction& store, const DocumentId& id, const Note& twin) {
    const TextDigest digest = textDigestOf(twin.text());
    auto exported = exportedVersion(store, id, twin);
    if (exported && textOf(exported->content).body == bodyOfExported(twin.text().body)) {
        return exported;
    }
    return versionWhere(store, id,
                        [&](const Note& version) { return textDigestOf(version.text()) == digest; });
}

bool onlyAddsTo(const QString& text, const QString& longer) {
    return std::ranges::all_of(diffText(text, longer), [&](const Hunk& hunk) {
        return differingStretch(slice(text, hunk.before), slice(longer, hunk.after)).before.size() == 0;
    });
}

// The text that both stem from.
std::optional<QString> commonText(StoreTransaction& store, const DocumentId& id, const Note& twin,
                                  const std::optional<DocumentId>& twinId) {
    const auto isAmong = [](const std::set<TextDigest>& texts) {
        return [texts](const Note& version) { return texts.contains(textDigestOf(version.text())); };
    };
    auto version = versionWhere(store, id, isAmong(textsOf(twin)));
    if (!version && twinId) {
        version = versionWhere(store, *twinId, isAmong(textsOf(Library(store).load(id))));
    }
    version = version ? version : exportedVersion(store, id, twin);
    version = version ? version : versionWhere(store, id, isAsImported);
    version = version ? version : rewrittenVersion(store, id, twin);
    if (version) {
        return textOf(version->content).body;
    }
    // If one has all of the other, nothing is lost by taking that.
    const QString own = Library(store).load(id).text().body;
    const QString other = twin.text().body;
    return onlyAddsTo(own, other) ? own : onlyAddsTo(other, own) ? other : std::optional<QString>();
}

} // namespace

QString fileAuthor(Transaction& sql) {
    return Message::tr("%1 (file)").arg(thisDevice(sql).name);
}

bool hasHadText(StoreTransaction& store, const DocumentId& id, const Note& other) {
    const TextDigest digest = textDigestOf(other.text());
    return versionWhere(store, id, [&](const Note& version) { return textsOf(version).contains(digest); })
        .has_value();
}

bool isFileOfNote(StoreTransaction& store, const DocumentId& id, const Note& file) {
    if (fileOf(file).maker != NoteFile::Maker::LinkedFolder || Library(store).loadOutside(id).isLocked()) {
        return false;
    }
    const std::set<TextDigest> texts = textsOf(file);
    const Note own = Library(store).load(id);
    const QString body = file.text().body;
    const auto isEarlier = [&](const Note& version) {
        // Most notes have been empty once.
        return (!version.text().body.trimmed().isEmpty() && texts.contains(textDigestOf(version.text()))) ||
               (isAsImported(version) && areAlike(version.text().body, body));
    };
    return std::ranges::any_of(textsOf(own), [&](const TextDigest& text) { return texts.contains(text); }) ||
           areAlike(own.text().body, body) || exportedVersion(store, id, file) ||
           versionWhere(store, id, isEarlier) || rewrittenVersion(store, id, file);
}

Revision joinTwin(StoreTransaction& store, const DocumentId& id, const Note& twin,
                  const std::optional<DocumentId>& twinId) {
    Library library(store);
    library.place(id, [&](Placement& note) {
        note.filing.tags += twin.filing().tags;
        note.filing.isPinned |= twin.filing().isPinned;
    });
    const Revision head = library.head(id);
    const Note own = *Note::from(head.content);
    // A twin that has moved on from the note's text may have gone back to an earlier one.
    const bool isAhead = fileMarksOf(twin).contains(textDigestOf(own.text())) &&
                         textDigestOf(own.text()) != textDigestOf(twin.text());
    if (auto known = isAhead ? std::nullopt : versionWithText(store, id, twin)) {
        return *std::move(known);
    }
    const auto having = [&own](const QString& body) {
        Note note = own;
        note.edit({own.text().title, body}, own.modified());
        return note;
    };
    Note theirs = having(twin.text().body);
    followProperties(theirs, statedIn(own.text().body), statedIn(twin.text().body));
    theirs.setDates(own.created(), std::max(own.modified(), twin.modified()));
    const bool isBehind = !isAhead && fileMarksOf(own).contains(textDigestOf(twin.text()));
    const auto base = isBehind ? twin.text().body : commonText(store, id, twin, twinId);
    QJsonObject common = having(base.value_or(QString())).fields();
    if (!base) {
        // Any difference is then put to the user.
        common[Note::bodyField] = QJsonValue();
    }
    const Note marked = base == own.text().body ? withFileMark(theirs, own) : theirs;
    return Document(store, id).commitAgainst(fileAuthor(store.sql), Note(common).content(), marked.content());
}

} // namespace satchel
