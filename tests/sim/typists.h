#pragma once

#include "tests/sim/trace.h"
#include "tests/support/fleet.h"

#include <deque>

namespace satchel::test {

// Up to 20 people type in one note without a break, each in a paragraph of their own, in virtual time. Their
// links differ in speed, and a synced folder may take seconds to carry a file. All of it follows from the
// seed.
class Typists {
public:
    Typists(quint32 seed, Setting setting, Trace& trace);

    // Throws on a conflict, a failed round, a typist who starves, or a text that is not everybody's.
    void run();

private:
    struct Typist {
        TestDevice& device;
        // Of a request, and of its reply.
        Duration latency;
        Duration betweenSaves;
        QString paragraph;
        // This device's copy, where a program has to carry the files.
        MemoryDav folder;
        std::unique_ptr<SteppedRound> round;
        std::optional<HttpResponse> reply;
        Duration nextSave{};
        Duration nextMove{};
        Duration lastWrite{};
    };

    // A file on its way to the other copies of the folder.
    struct Delivery {
        Duration due;
        const Typist* from;
        QString path;
        // None for a removal.
        std::optional<QByteArray> bytes;
    };

    void setUp(int count);
    void tick();
    void type(Typist& typist);
    void move(Typist& typist);
    HttpResponse handle(Typist& typist, const HttpRequest& request);
    void deliverFiles();
    QString expectedBody() const;
    bool allAgree();

    Setting setting_;
    Trace& trace_;
    QRandomGenerator random_;
    Fleet fleet_;
    DocumentId note_;
    std::list<Typist> typists_;
    // None where all devices use the same files.
    std::optional<Duration> folderLag_;
    std::deque<Delivery> deliveries_;
    int requests_ = 0;
    Duration now_{};
};

} // namespace satchel::test
