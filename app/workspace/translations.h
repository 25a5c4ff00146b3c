#pragma once

namespace satchel {

// Installs the message catalogue. English needs one too, for its plural forms.
void installTranslations();

} // namespace satchel
