#pragma once

#include "sync/remotes/files/file_survey.h"

namespace satchel {

// The change feed of a folder: each file that the index has not read is a page.
class FileFeed {
public:
    explicit FileFeed(FileContext& context) : context_(context), survey_(context) {}

    void pull(const RemoteBinding& binding, const ReplyHandler<Page>& handler);
    // After this device has changed files, the next page starts from a new listing.
    void lookAgain() { surveyedEpoch_.reset(); }
    void doubtPacks() { survey_.doubtPacks(); }
    // Whether the latest listing had any that this device had not read.
    bool hasFoundBatches() const { return hasFoundBatches_; }

private:
    Reply<std::vector<RemoteFile>> knownFiles();
    void readNext(const RemoteBinding& binding, const std::vector<RemoteFile>& files,
                  const ReplyHandler<Page>& handler);
    void readOn(const RemoteBinding& binding, const ReplyHandler<Page>& handler);
    Reply<Page> pageOf(const std::vector<RemoteFile>& files, const FileContext::Reading& reading);

    FileContext& context_;
    FileSurvey survey_;
    std::optional<qint64> surveyedEpoch_;
    bool hasFoundBatches_ = false;
    // Listed, and gone when they were fetched. Each is worth one new listing.
    std::set<QString> missing_;
};

} // namespace satchel
