#pragma once

#include "sync/protocol/ids.h"

#include <QJsonObject>

#include <set>

namespace satchel {

using ImportId = Id<struct ImportTag>;

// The fields by which a note or a notebook remembers the import that made it. They sync with it, so that the
// same notes are not imported a second time on another device either.
struct ImportStamp {
    static ImportStamp of(const QJsonObject& fields);
    void writeTo(QJsonObject& fields) const;

    // Several, where devices have each imported it. None for a document that was not imported.
    std::set<ImportId> imports;
    // Stands for the document as it was in the export.
    QString fingerprint;
};

} // namespace satchel
