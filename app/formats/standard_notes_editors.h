#pragma once

#include <QJsonDocument>

#include <optional>

namespace satchel {

// Markdown for the JSON in which Standard Notes keeps a checklist, a spreadsheet or an authenticator's
// entries. None for any other JSON.
std::optional<QString> standardNotesEditorToMarkdown(const QJsonDocument& json);

} // namespace satchel
