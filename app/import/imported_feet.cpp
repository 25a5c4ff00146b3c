#include "app/import/imported_feet.h"

#include "app/formats/front_matter.h"
#include "app/index/import_index.h"
#include "app/notes/imported_note.h"
#include "sync/store/document.h"

namespace satchel::op {

Query<std::vector<DocumentId>> notesWithFoot() {
    return {[](StoreTransaction& store) {
        std::vector<DocumentId> ids = ImportIndex(store.sql).keyed({});
        std::erase_if(ids, [&](const DocumentId& id) {
            const auto note = Note::from(Document(store, id).head()->content);
            return !note || importOriginOf(*note) || !withFootAsProperties(note->text().body);
        });
        return ids;
    }};
}

void moveFootToTop(Placement& note) {
    note.body = withFootAsProperties(note.body).value_or(note.body);
}

} // namespace satchel::op
