#include "ui/attach/web_pictures.h"

#include "app/markdown/scanning.h"
#include "ui/attach/file_attacher.h"

#include <QMimeDatabase>
#include <QNetworkAccessManager>
#include <QNetworkReply>

#include <ranges>

namespace satchel {
namespace {

constexpr qint64 largestWebPicture = qint64{30} << 20;
constexpr int stalledMilliseconds = 20'000;

} // namespace

WebPictures::WebPictures(PaneContext& context, FileAttacher& attacher)
    : QObject(&context), context_(context), attacher_(attacher), banner_(new Banner(u"webPictures"_s)) {
    context.editor().addFooter(banner_);
    connect(&context.editor().body(), &NoteEditor::webPagePasted, this, &WebPictures::offer);
    connect(&context.editor(), &EditorPane::noteClosing, this, [this] {
        ++visit_;
        waiting_.clear();
        banner_->setNotice(std::nullopt);
    });
}

void WebPictures::offer(Span pasted) {
    QStringList addresses;
    forEachNode(markdown::parse(slice(context_.note().text().body, pasted)),
                [&addresses](const markdown::Node& node) {
                    if (node.kind == markdown::Kind::Image &&
                        (node.value.startsWith("https://"_L1) || node.value.startsWith("http://"_L1))) {
                        addresses += node.value;
                    }
                });
    addresses.removeDuplicates();
    const auto save = [this, addresses] {
        const bool isIdle = waiting_.isEmpty();
        waiting_ += addresses;
        if (isIdle) {
            failures_ = 0;
            fetchNext();
        }
    };
    if (!addresses.isEmpty()) {
        banner_->setNotice(Notice{
            Icon::Paperclip,
            tr("%Ln pasted picture(s) stayed on the web.", nullptr, static_cast<int>(addresses.size())),
            tr("Save in the Note"), save, true});
    }
}

void WebPictures::fetchNext() {
    if (waiting_.isEmpty()) {
        banner_->setNotice(failures_ == 0
                               ? std::nullopt
                               : std::optional(Notice{
                                     .text = tr("%Ln picture(s) could not be fetched, and stayed on the web.",
                                                nullptr, failures_),
                                     .dismissible = true}));
        return;
    }
    banner_->setNotice(
        Notice{Icon::Waiting, tr("Saving %Ln picture(s)…", nullptr, static_cast<int>(waiting_.size()))});
    network_ = network_ != nullptr ? network_ : new QNetworkAccessManager(this);
    QNetworkRequest request{QUrl(waiting_.front())};
    request.setTransferTimeout(stalledMilliseconds);
    // Qt 6.4 can crash when such a connection ends.
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    QNetworkReply* reply = network_->get(request);
    connect(reply, &QNetworkReply::downloadProgress, reply, [reply](qint64 received, qint64 total) {
        if (std::max(received, total) > largestWebPicture) {
            reply->abort();
        }
    });
    connect(reply, &QNetworkReply::finished, this, [this, reply, visit = visit_] {
        reply->deleteLater();
        if (visit == visit_) {
            store(*reply, waiting_.front());
        }
    });
}

void WebPictures::store(QNetworkReply& reply, const QString& address) {
    const auto finish = [this, address, visit = visit_](const std::optional<Attachment>& stored) {
        if (visit != visit_) {
            return;
        }
        if (stored) {
            relink(address, *stored);
        }
        failures_ += stored ? 0 : 1;
        waiting_.removeAll(address);
        fetchNext();
    };
    const QByteArray bytes = reply.error() == QNetworkReply::NoError ? reply.readAll() : QByteArray();
    const QString stem = QFileInfo(QUrl(address).fileName()).completeBaseName().left(80);
    const QString name = (stem.isEmpty() ? tr("Picture") : stem) + u'.' +
                         QMimeDatabase().mimeTypeForData(bytes).preferredSuffix();
    if (Attachment{.name = name}.isNamedAsPicture()) {
        attacher_.store({name, bytes}, context_.note().id(), finish);
    } else {
        finish(std::nullopt);
    }
}

void WebPictures::relink(const QString& address, const Attachment& attachment) {
    NoteEditor& body = context_.editor().body();
    for (const auto all = body.elementsIn({0, body.text().size()});
         const markdown::Element& each : std::views::reverse(all)) {
        if (each.kind == markdown::Kind::Image && each.isSet && each.value == address) {
            const Span written = markdown::scanDestination(body.text(), each.content.end + 2).address;
            body.replace({written, attachment.address()});
        }
    }
}

} // namespace satchel
