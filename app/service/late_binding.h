#pragma once

#include "sync/store/store.h"

// A link that has no binding is placed by its note's date, which the next edit by Satchel 0.1.0 moves. So it
// is bound as soon as sync shows that several notes go by its name. A binding is never replaced while its
// note exists, so devices do not rewrite each other's.
namespace satchel {

class LibraryService;
class SyncService;

// Call it once the device has all that the remote holds. False if there was nothing to bind.
Result<bool> bindDoubtfulLinks(Store& store);
// Does so whenever the service has caught up with changes, and has the result sent.
void bindLinksAfterSync(SyncService& sync, LibraryService& library);

} // namespace satchel
