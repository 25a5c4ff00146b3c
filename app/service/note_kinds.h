#pragma once

#include "sync/store/document_kinds.h"

namespace satchel {

// Tells the store how notes merge, and keeps the note list in step with them.
const DocumentKinds& noteKinds();

} // namespace satchel
