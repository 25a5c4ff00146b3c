#include "app/search/attachment_search.h"

#include "app/index/attachment_index.h"
#include "app/index/note_index.h"
#include "app/library/kept_files.h"
#include "app/library/library.h"
#include "app/search/snippet.h"
#include "sync/store/blobs.h"

namespace satchel {
std::vector<DocumentId> notesUsing(StoreTransaction& store, const DocumentId& attachment) {
    std::vector<DocumentId> notes;
    for (const DocumentId& user : Blobs(store).usersOf(attachment)) {
        const auto file = KeptFiles(store).find(user);
        if (!file) {
            notes.push_back(user);
            continue;
        }
        for (Rows rows = latestMatches(store.sql, quotedTokens(fileLabel(file->path))); rows.next();) {
            if (const auto id = rows.take<DocumentId>();
                std::ranges::count(KeptFiles(store).linkedFrom(Library(store).loadOutside(id)), user) > 0) {
                notes.push_back(id);
            }
        }
    }
    return notes;
}

AttachmentHits attachmentHits(StoreTransaction& store, const SearchQuery& query, SearchIn place) {
    AttachmentIndex attachments(store.sql);
    AttachmentHits hits;
    for (size_t index = 0; index < query.terms().size(); ++index) {
        const SearchTerm& term = query.terms()[index];
        if (term.isExcluded || term.field != SearchTerm::Field::Anywhere) {
            continue;
        }
        for (const DocumentId& record : attachments.matching(phraseMatch(term, Reach::Starts))) {
            const auto file = term.signs.isEmpty() ? std::nullopt : attachments.find(record);
            if (!file || !matchesOf({&term, 1}, QString(file->name + u'\n' + file->text), 1).empty()) {
                for (const DocumentId& note : notesUsing(store, record)) {
                    hits[note].insert(index);
                }
            }
        }
    }
    std::erase_if(hits, [&](const auto& hit) {
        const auto row = NoteIndex(store.sql).find(hit.first);
        return !row || row->isLocked || row->isTrashed != (place == SearchIn::Trash);
    });
    return hits;
}

std::optional<QString> attachmentSnippet(StoreTransaction& store, const SearchQuery& query,
                                         const Note& note) {
    constexpr qsizetype lead = 16;
    constexpr qsizetype length = 200;
    for (const DocumentId& record : KeptFiles(store).attachmentsOf(note)) {
        const AttachmentText file = AttachmentIndex(store.sql).find(record).value_or(AttachmentText());
        if (const auto match = query.matchesIn(file.text, 1); !match.empty()) {
            return file.name + u": …"_s +
                   textAround(file.text, match.front().begin, lead, length).simplified();
        }
        if (!query.matchesIn(file.name, 1).empty()) {
            return file.name;
        }
    }
    return std::nullopt;
}

} // namespace satchel
