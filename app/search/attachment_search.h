#pragma once

#include "app/search/index_query.h"

#include <set>

namespace satchel {

// For each note, the indexes of the wanted terms that its attachments have.
using AttachmentHits = std::map<DocumentId, std::set<size_t>>;
AttachmentHits attachmentHits(StoreTransaction& store, const SearchQuery& query, SearchIn place);

// By its address, or by the path of a file of a vault.
std::vector<DocumentId> notesUsing(StoreTransaction& store, const DocumentId& attachment);
// For a note that was found by what is attached to it.
std::optional<QString> attachmentSnippet(StoreTransaction& store, const SearchQuery& query, const Note& note);

} // namespace satchel
