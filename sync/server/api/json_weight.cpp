#include "sync/server/api/json_weight.h"

namespace satchel::server {

qsizetype countJsonValues(QByteArrayView json) {
    qsizetype values = 1;
    bool isInString = false;
    for (qsizetype at = 0; at < json.size(); ++at) {
        const char byte = json[at];
        if (byte == '"') {
            isInString = !isInString;
        } else if (isInString) {
            at += byte == '\\' ? 1 : 0;
        } else if (byte == ',' || byte == ':' || byte == '[' || byte == '{') {
            ++values;
        }
    }
    return values;
}

} // namespace satchel::server
