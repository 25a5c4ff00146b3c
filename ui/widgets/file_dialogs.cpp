#include "ui/widgets/file_dialogs.h"

#include "app/text/file_names.h"

#include <QFileDialog>

namespace satchel {

QFileDialog* makeFileDialog(QWidget* parent, const QString& title) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setObjectName(u"fileDialog"_s);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

QFileDialog* makeFolderDialog(QWidget* parent, const QString& title) {
    QFileDialog* dialog = makeFileDialog(parent, title);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    return dialog;
}

void askWhereToSave(QWidget* parent, const QString& title, const QString& name,
                    const std::function<void(const QString& path)>& chosen) {
    QFileDialog* dialog = makeFileDialog(parent, title);
    const QString suggested = portableFileName(name);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggested).suffix());
    dialog->selectFile(suggested);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    dialog->open();
}

Notice savedNotice(const QString& path) {
    return {.icon = Icon::Check,
            .text = Message::tr("Saved as %1").arg(QDir::toNativeSeparators(path)),
            .dismissible = true};
}

} // namespace satchel
