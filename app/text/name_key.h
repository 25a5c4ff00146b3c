#pragma once

#include <QString>

namespace satchel {

// Equal for names that differ only in case, spacing or Unicode form.
inline QString nameKey(const QString& name) {
    return name.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace satchel
