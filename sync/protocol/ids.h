#pragma once

#include "sync/support/identifier.h"

namespace satchel {

using DocumentId = Id<struct DocumentTag>;
using RevisionId = Id<struct RevisionTag>;
using DeviceId = Id<struct DeviceTag>;
using SessionId = Id<struct SessionTag>;
using OperationId = Id<struct OperationTag>;

// Without its quotes.
using ETag = Opaque<struct ETagTag>;
using Cursor = Opaque<struct CursorTag>;
using KeyId = Opaque<struct KeyTag>;
using LibraryId = Opaque<struct LibraryTag>;
using BlobId = Opaque<struct BlobTag>;
using Token = Opaque<struct TokenTag>;

} // namespace satchel
