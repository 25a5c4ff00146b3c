#pragma once

#include "app/profile/settings.h"
#include "tests/support/dav_server.h"

// A small library as one version of Satchel stored it, in every place. docs/formats.md lists the files.
namespace satchel::test {

enum class SampleHost { Server, WebDav };

struct SampleKind {
    SampleHost host;
    bool isEncrypted;

    // Its folder's name.
    QString name() const;
};

inline constexpr std::array sampleKinds{
    SampleKind{SampleHost::Server, false}, SampleKind{SampleHost::Server, true},
    SampleKind{SampleHost::WebDav, false}, SampleKind{SampleHost::WebDav, true}};

// The profile has this edit, and the remote does not.
inline constexpr QLatin1StringView unsentBody = "Typed on the train.\n"_L1;

void writeSample(const SampleKind& kind, const QString& folder);

// A synced folder whose key was replaced, with a locked note in it, and a backup of a device that uses it.
inline constexpr QLatin1StringView privateSampleName = "folder-private"_L1;
void writePrivateSample(const QString& folder);
// The text of its locked note and the hash of that one's attachment, as the profile shows them.
QJsonObject lockedNoteOf(const CliProfile& profile);

// All that the command line shows of the notes, which every device should agree on.
QJsonArray notesOf(const CliProfile& profile);
// That, and what belongs to one device: histories, conflicts, the outbox and the search index.
QJsonObject everythingIn(const CliProfile& profile);
Settings sampleSettings();

} // namespace satchel::test
