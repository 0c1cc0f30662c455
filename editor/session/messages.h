#pragma once

#include "core/base/result.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace rw::editor {

/// What the editor has to tell the designer.
class Messages : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of App")

public:
    /// A passing note that work was done.
    void inform(const QString& text) { emit noted(text, false); }
    /// A passing note of why an edit was not made.
    void refuse(const Error& error);
    /// A failure that must be read before going on.
    void alert(const QString& title, const Error& error);

signals:
    void noted(const QString& text, bool refusal);
    void alerted(const QString& title, const QString& text);
};

} // namespace rw::editor
