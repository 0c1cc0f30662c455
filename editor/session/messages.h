#pragma once

#include "core/base/result.h"
#include "core/store/outputs.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <functional>

namespace rw::editor {

/// What the editor has to tell the designer.
class Messages : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of App")

public:
    /// A passing note that work was done.
    void inform(const QString& text) { emit noted(text, false); }
    /// The same, and that it left these under Problems.
    void inform(const std::string& done, const Warnings& warnings);
    /// A passing note of why an edit was not made.
    void refuse(const Error& error);
    /// A failure that must be read before going on.
    void alert(const QString& title, const Error& error);

    /// Asks first, and goes ahead if the designer agrees. With `discard`, that is offered too.
    void confirm(const QString& title, const QString& text, const QString& verb, std::function<void()> action,
                 std::function<void()> discard = {});
    Q_INVOKABLE void agree();
    Q_INVOKABLE void discard();
    /// Deletes at once if nothing uses the thing, and otherwise says what does and asks.
    void confirmIfUsed(const std::string& step, const std::vector<std::string>& uses, const QString& after,
                       std::function<void()> action);
    /// Runs `write` so that it replaces no one else's files. If there are some, it asks, and runs it again.
    void writeAsking(const std::function<Result<Outputs::Outcome>(Clobber)>& write, const std::string& done);
    void confirmReplacing(const std::vector<Path>& files, std::function<void()> action);
    /// Asks for a line of text, which is never empty.
    void prompt(const QString& title, const QString& initial, std::function<void(const std::string&)> action);
    Q_INVOKABLE void answer(const QString& text);

signals:
    void noted(const QString& text, bool refusal);
    void alerted(const QString& title, const QString& text);
    void asked(const QString& title, const QString& text, const QString& verb, bool mayDiscard);
    void prompted(const QString& title, const QString& initial);

private:
    std::function<void(const std::string&)> m_prompted;
    std::function<void()> m_asked;
    std::function<void()> m_discard;
};

} // namespace rw::editor
