#pragma once

#include "sync/merge/side_changes.h"

namespace satchel::merging {

// Whether the text between two changes shows them to be in different words. Where words have no spaces, a
// dictionary would know better, but devices would not have the same one.
bool areInDifferentWords(TextView base, const Change& left, const Change& right);

} // namespace satchel::merging
