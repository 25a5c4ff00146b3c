#pragma once

#include "sync/remotes/files/file_context.h"

namespace satchel {

// Lists the library's folder, and brings the index in line with it.
//
// Recent batches lie in the top folder, and their number is bounded. The packs below it are listed only when
// something there says that they have changed, so a look with nothing to do costs the same for any library.
class FileSurvey {
public:
    explicit FileSurvey(FileContext& context) : context_(context) {}

    void run(const RemoteBinding& binding, const ReplyHandler<Done>& done);
    void doubtPacks() { doubtsPacks_ = true; }

private:
    struct Findings {
        std::vector<RemoteFile> known;
        Directory top;
        std::optional<Directory> packs;
        std::optional<QString> blobsStamp;
        bool isThorough = false;
    };

    void lookBelow(const RemoteBinding& binding, const Directory& top, const ReplyHandler<Done>& done);
    Reply<Done> checkUsable(const RemoteBinding& binding, const Findings& findings,
                            const LibraryIds& present);
    Reply<Done> enter(const RemoteBinding& binding, const Findings& findings);

    FileContext& context_;
    bool isFirst_ = true;
    bool doubtsPacks_ = false;
};

QString stampOf(const Directory& entries);

} // namespace satchel
