#pragma once

#include "sync/protocol/ids.h"

#include <vector>

class QMimeData;

namespace satchel {

// What can be dropped on the sidebar.
enum class Dragged { Notes, Notebook };

QMimeData* packDragged(Dragged kind, const std::vector<DocumentId>& ids);
// Empty if it is something else.
std::vector<DocumentId> unpackDragged(Dragged kind, const QMimeData& data);

} // namespace satchel
