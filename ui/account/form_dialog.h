#pragma once

#include "sync/support/result.h"

#include <QDialog>

#include <map>

class QCheckBox;
class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace satchel {

class Banner;
struct Notice;

QLineEdit* makeField(const QString& objectName, const QString& text = {});
QLineEdit* makeSecretField(const QString& objectName);

// A field with its name above it.
class LabelledField : public QWidget {
public:
    // `beside` stands at the field's end.
    LabelledField(const QString& name, QLineEdit* field, QWidget* beside = nullptr);

    void setName(const QString& name);

private:
    QLabel* label_;
};

// A short form that is sent off, and that says in place why it failed.
class FormDialog : public QDialog {
    Q_OBJECT
protected:
    // The object names of the button and of the failure's banner follow from `name`.
    FormDialog(const QString& name, const QString& heading, QWidget* parent);

    QVBoxLayout& form() { return *form_; }
    void setSubmitTexts(const QString& idle, const QString& busy);
    // It appears when the cause that it answers has come up, and is never ticked for the user.
    void addConsent(Cause cause, const QString& objectName, const QString& text);
    bool hasConsent(Cause cause) const;
    void withdrawConsent(Cause cause);
    // Those that are hidden so stay given.
    void showConsents(bool shows) { answers_->setVisible(shows); }

    virtual bool isComplete() const = 0;
    virtual void submit() = 0;
    // `culprit` takes the focus, unless a consent does.
    void showFailure(const Error& error, QLineEdit* culprit);
    // In the same place.
    void showNotice(const Notice& notice);
    void clearNotice();
    // As its button does.
    void send();
    // For a further question, which the same button then answers.
    void askForMore() { setBusy(false); }
    // Call it when a field has changed, or come or gone.
    void refresh();

private:
    void setBusy(bool busy);

    QVBoxLayout* form_;
    QWidget* answers_;
    QWidget* fields_;
    Banner* failure_;
    std::map<Cause, QCheckBox*> consents_;
    QPushButton* submit_;
    QString idleText_;
    QString busyText_;
    bool isBusy_ = false;
};

} // namespace satchel
