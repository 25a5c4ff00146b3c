#pragma once

#include "app/import/import.h"
#include "sync/support/background.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace satchel {

class TwoLineList;

// Shows what an import would bring, and asks where it is to go.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    // `notebooks` are the paths of those that exist. `newNotebook` is offered for notes that are new here.
    // It reads on `background`, so that closing it waits for nothing.
    ImportDialog(QStringList paths, SharedLibrary library, Background& background,
                 const QStringList& notebooks, QString newNotebook, QWidget* parent);
    ~ImportDialog() override;

    ImportOptions options() const;

private:
    void arrange();
    void refresh();
    void present(const ImportOptions& previewed, const ImportReport& report);

    QStringList paths_;
    SharedLibrary library_;
    Background& background_;
    QString newNotebook_;
    // Until the user has chosen one, or the first preview has.
    bool isNotebookOpen_ = true;
    QLabel* summary_;
    TwoLineList* notes_;
    QPushButton* problems_;
    QComboBox* notebook_;
    QCheckBox* headingTitles_;
    QLabel* encodingLabel_;
    QComboBox* encoding_;
    QPushButton* confirm_;
    std::vector<ItemProblem> found_;
    QTimer pause_;
    std::shared_ptr<Progress> progress_ = std::make_shared<Progress>();
};

} // namespace satchel
