#include "ui/window/about_dialog.h"

#include "app/profile/installation.h"
#include "ui/widgets/parts.h"

#include <QApplication>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QFile>
#include <QGridLayout>
#include <QTextBrowser>
#include <QTextTable>

namespace satchel {
namespace {

using namespace Qt::StringLiterals;

class About {
    Q_DECLARE_TR_FUNCTIONS(About)
};

// Qt draws Markdown with a huge title, and a double border round every cell.
void calm(QTextDocument& document) {
    QTextCursor title(&document);
    title.select(QTextCursor::BlockUnderCursor);
    QTextCharFormat smaller;
    smaller.setProperty(QTextFormat::FontSizeAdjustment, 0);
    title.mergeCharFormat(smaller);
    for (const auto tables = document.findChildren<QTextTable*>(); QTextTable * table : tables) {
        QTextTableFormat format = table->format();
        format.setBorder(0);
        format.setCellSpacing(0);
        format.setCellPadding(4);
        format.setTopMargin(8);
        format.setBottomMargin(8);
        table->setFormat(format);
    }
}

QTextBrowser* makeNotices() {
    auto* notices = new QTextBrowser;
    notices->setObjectName(u"notices"_s);
    notices->setAccessibleName(About::tr("Third-party notices"));
    notices->setOpenExternalLinks(true);
    notices->document()->setDocumentMargin(12);
    notices->setSource(QUrl(u"qrc:/NOTICES.md"_s));
    calm(*notices->document());
    return notices;
}

} // namespace

void showAbout(QWidget& window) {
    auto* dialog = new QDialog(&window);
    dialog->setObjectName(u"aboutDialog"_s);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(About::tr("About Satchel"));

    auto* icon = new QLabel;
    icon->setPixmap(applicationIcon().pixmap(QSize(64, 64), window.devicePixelRatio()));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    if (const QString folder = installedLicences(); QFile::exists(folder)) {
        QObject::connect(buttons->addButton(About::tr("Show the &Licences"), QDialogButtonBox::HelpRole),
                         &QPushButton::clicked, dialog,
                         [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); });
    }

    auto* grid = new QGridLayout(dialog);
    grid->setContentsMargins(24, 24, 24, 20);
    grid->setHorizontalSpacing(16);
    grid->setColumnStretch(1, 1);
    grid->setRowMinimumHeight(2, 8);
    grid->setRowStretch(3, 1);
    grid->addWidget(icon, 0, 0, 2, 1);
    grid->addWidget(makeHeading(About::tr("Satchel %1").arg(QApplication::applicationVersion()), 1.4), 0, 1);
    grid->addWidget(
        makeLabel(
            About::tr("What you typed is never lost. Free software under the MIT licence, built with Qt %1.")
                .arg(QString::fromLatin1(qVersion()))),
        1, 1, Qt::AlignTop);
    grid->addWidget(makeNotices(), 3, 0, 1, 2);
    grid->setRowMinimumHeight(4, 4);
    grid->addWidget(buttons, 5, 0, 1, 2);
    buttons->button(QDialogButtonBox::Close)->setFocus();
    dialog->resize(QSize(680, 560).boundedTo(window.size()));
    dialog->open();
}

} // namespace satchel
