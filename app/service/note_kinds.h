#pragma once

#include "sync/store/document_kinds.h"

namespace satchel {

// Tells the store how notes merge, and keeps the note list in step with them. It opens no locked note.
const DocumentKinds& noteKinds();
// The same, with locked notes open for as long as the sealing has their keys.
std::shared_ptr<const DocumentKinds> noteKindsWith(std::shared_ptr<const Sealing> sealing);

} // namespace satchel
