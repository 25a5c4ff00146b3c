#include "app/search/late_indexing.h"

#include "app/index/attachment_index.h"
#include "app/index/search_index.h"
#include "app/index/word_index.h"
#include "app/library/attachments.h"
#include "app/search/attachment_text.h"

namespace satchel {
namespace {

Result<bool> listWords(Store& store, const Progress& progress, int leftWaiting) {
    auto waiting = store.read([](StoreTransaction& open) { return WordIndex(open).countUnlisted(); });
    const bool wereOutOfReach = waiting && *waiting > WordIndex::mostUnlisted;
    QSet<QString> known;
    while (waiting && *waiting > leftWaiting && !progress.isCancelled) {
        waiting = store.write([&known](StoreTransaction& open) {
            WordIndex(open).listSome(known);
            return WordIndex(open).countUnlisted();
        });
    }
    return waiting ? Result<bool>(wereOutOfReach) : waiting.error();
}

Result<bool> readAttachments(Store& store, const Progress& progress) {
    constexpr size_t filesAtATime = 100;
    const auto unread = store.read([](StoreTransaction& open) {
        std::vector<Attachment> all;
        for (const DocumentId& record : AttachmentIndex(open.sql).unread()) {
            all.push_back(*Attachments(open).find(record));
        }
        return all;
    });
    if (!unread) {
        return unread.error();
    }
    const BlobFiles files(store.path());
    bool hasFoundText = false;
    for (auto next = unread->begin(); next != unread->end() && !progress.isCancelled;) {
        // Files with no text share a transaction.
        std::map<DocumentId, QString> texts;
        for (bool hasText = false;
             next != unread->end() && !hasText && texts.size() < filesAtATime && !progress.isCancelled;
             ++next) {
            if (const auto text = files.has(next->blob)
                                      ? textOfAttachment(files.path(next->blob.id), next->name, progress)
                                      : std::nullopt) {
                texts[next->id] = *text;
                hasText = !text->isEmpty();
                hasFoundText = hasFoundText || hasText;
            }
        }
        const Status stored = texts.empty() ? Done{} : store.write([&texts](StoreTransaction& open) {
            for (const auto& [record, text] : texts) {
                AttachmentIndex(open.sql).setText(record, text);
            }
        });
        if (!stored) {
            return stored.error();
        }
    }
    return hasFoundText;
}

} // namespace

Result<bool> indexWaitingNotes(Store& store, const Progress& progress) {
    constexpr int notesAtATime = 1000;
    std::unique_ptr<BulkWork> bulkWork;
    while (!progress.isCancelled) {
        // Reading them takes no lock, which gives a save its turn.
        const auto notes =
            store.read([](StoreTransaction& open) { return SearchIndex::prepare(open, notesAtATime); });
        if (!notes || notes->empty()) {
            return notes ? Result<bool>(bulkWork != nullptr) : notes.error();
        }
        if (!bulkWork) {
            bulkWork = store.beginBulkWork();
        }
        if (const Status added =
                store.write([&notes](StoreTransaction& open) { SearchIndex(open.sql).add(*notes); });
            !added) {
            return added.error();
        }
    }
    return false;
}

Result<bool> indexLate(Store& store, const Progress& progress, int leftWaiting) {
    const auto notes = indexWaitingNotes(store, progress);
    const auto words = notes ? listWords(store, progress, leftWaiting) : notes;
    const auto texts = words ? readAttachments(store, progress) : words;
    return texts ? Result<bool>(*notes || *words || *texts) : texts.error();
}

} // namespace satchel
