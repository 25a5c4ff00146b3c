#include "sync/server/admin/commands.h"

namespace satchel::server {

QString variableFor(const QString& option) {
    return qEnvironmentVariable("SATCHEL_" + option.toUpper().replace(u'-', u'_').toLatin1()).trimmed();
}

QString Invocation::setting(const QString& name) const {
    const QString variable = variableFor(name);
    return parser.isSet(name) || variable.isEmpty() ? parser.value(name) : variable;
}

StoragePlace Invocation::storage() const {
    // PostgreSQL goes before a folder, but a flag goes before a variable.
    return {setting(u"data"_s),
            parser.isSet(u"data"_s) ? parser.value(u"database"_s) : setting(u"database"_s)};
}

ExitCode exitWith(const Status& status) {
    return status ? ExitCode::Done : fail(status.error().message);
}

} // namespace satchel::server
