#pragma once

#include <QString>

#include <optional>
#include <tuple>

// Paths within a folder of notes. They are relative, and have forward slashes.
namespace satchel {

// Empty at the top.
QString folderOf(const QString& path);
QString fileNameOf(const QString& path);
// The file's name without its suffix, with its accents composed.
QString stemOf(const QString& path);
// In lower case, and without its dot.
QString suffixOf(const QString& path);
QString joinedPath(const QString& folder, const QString& name);

// Equal for paths that differ only in case, or in how their accents are composed.
QString pathKey(const QString& path);

// Orders the files that a link in `folder` may mean, the likeliest first.
using PathDistance = std::tuple<bool, qsizetype, qsizetype, QString>;
PathDistance distanceOf(const QString& path, const QString& folder);

// Whether it stays within its folder, and out of git's, whose files can be programs.
bool isContainedPath(const QString& path);

// Whether it has a suffix of Markdown or of plain text.
bool isNamedAsNote(const QString& path);
// Whether it lies where Satchel or Joplin put attachments, which may look like notes.
bool isAmongAttachments(const QString& path);
inline constexpr QLatin1StringView attachmentFolder{"_attachments"};
// Obsidian's name for it.
inline constexpr QLatin1StringView trashFolder{".trash"};

// From the folder of one file to another, as a link's address.
QString relativeAddress(const QString& from, const QString& to);
// The path that an address names, with its fragment. None for one that leads to the web or within a note.
std::optional<QString> localTargetOf(const QString& address);

// A path as a link gives it, without its fragment.
struct LinkedPath {
    // Orders the files that it may mean, the likeliest first. None for any other file.
    using Rank = std::pair<int, PathDistance>;
    std::optional<Rank> rankOf(const QString& file) const;

    QString path;
    // Of the note that links. The path starts there, or in a folder above.
    QString folder;
    // Whether the end of a file's path is enough, as it is in Obsidian.
    bool mayBePartial = false;
};

} // namespace satchel
