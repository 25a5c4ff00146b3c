#pragma once

#include "sync/protocol/ids.h"
#include "sync/support/result.h"

#include <QJsonObject>

namespace satchel {

// The name and the place of a document of the kind "notebook".
struct Notebook {
    static constexpr QLatin1StringView kind = "notebook"_L1;
    static constexpr QLatin1StringView nameField = "name"_L1;
    static constexpr QLatin1StringView parentField = "parent"_L1;
    static constexpr QLatin1StringView trashedField = "trashed"_L1;
    static constexpr QLatin1StringView lockedField = "locked"_L1;
    static constexpr QLatin1StringView createdField = "created"_L1;

    static Notebook from(const QJsonObject& fields) {
        return {fields[nameField].toString(), DocumentId::parse(fields[parentField].toString())};
    }

    bool operator==(const Notebook&) const = default;

    QString name;
    std::optional<DocumentId> parent;
};

} // namespace satchel
