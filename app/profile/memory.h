#pragma once

namespace satchel {

// For after work that took much. The GNU C library would otherwise keep it for good.
void releaseFreeMemory();

} // namespace satchel
