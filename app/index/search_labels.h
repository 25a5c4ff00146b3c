#pragma once

#include "app/notes/note.h"

// What a search can ask of a note besides its words is indexed as labels: tokens that nobody can type.
namespace satchel {

enum class Trait { Pinned, Daily, InNotebook, Tagged, OpenTask, Attachment, Picture, Link, Properties };
enum class DateField { Created, Modified };

// The signs that have labels before a word, and after one, as in a@b and C#. A hyphen has to be doubled.
inline constexpr QStringView leadingSigns = u"-+#%.@$_/\\:&=~^<>|";
inline constexpr QStringView trailingSigns = u"+#%";

// Those of its place, filing, dates, traits, properties and linked files.
QStringList labelsOf(const Note& note);
// One for each word of plain letters and digits that has a sign at an end.
QStringList signLabelsIn(QStringView text);

QString placeLabel(bool isTrashed);
QString tagLabel(const QString& tag);
QString notebookLabel(const DocumentId& notebook);
QString traitLabel(Trait trait);
QString propertyLabel(const QString& name);
QString fileLabel(const QString& path);
// None where the token cannot have one. A longer token's label starts with the shorter one's.
std::optional<QString> signLabel(QChar sign, const QString& token);
// Those of years, months and days, which between them cover the days of that time in UTC.
QStringList dateLabelsCovering(DateField field, Time from, Time to);

// The name and the value of each of a note's properties.
std::vector<std::pair<QString, QString>> propertiesIn(const QString& body);

} // namespace satchel
