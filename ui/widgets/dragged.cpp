#include "ui/widgets/dragged.h"

#include "sync/support/result.h"
#include "sync/support/sql_value.h"

#include <QMimeData>

namespace satchel {
namespace {

using Packed = SqlValue<std::vector<DocumentId>>;

QString formatOf(Dragged kind) {
    return kind == Dragged::Notes ? u"application/x-satchel-notes"_s : u"application/x-satchel-notebook"_s;
}

} // namespace

QMimeData* packDragged(Dragged kind, const std::vector<DocumentId>& ids) {
    auto* data = new QMimeData;
    data->setData(formatOf(kind), Packed::bind(ids).toByteArray());
    return data;
}

std::vector<DocumentId> unpackDragged(Dragged kind, const QMimeData& data) {
    return Packed::read(data.data(formatOf(kind)));
}

} // namespace satchel
