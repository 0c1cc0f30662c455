#pragma once

#include <QFont>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace rw::editor {

/// The theme's colours and font, for what is drawn in C++. Theme.qml has the one that is in use.
class ThemeColors : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor text MEMBER text NOTIFY changed)
    Q_PROPERTY(QColor muted MEMBER muted NOTIFY changed)
    Q_PROPERTY(QColor panel MEMBER panel NOTIFY changed)
    Q_PROPERTY(QColor raised MEMBER raised NOTIFY changed)
    Q_PROPERTY(QColor border MEMBER border NOTIFY changed)
    Q_PROPERTY(QColor selection MEMBER selection NOTIFY changed)
    Q_PROPERTY(QColor accent MEMBER accent NOTIFY changed)
    Q_PROPERTY(QColor danger MEMBER danger NOTIFY changed)
    Q_PROPERTY(QColor warning MEMBER warning NOTIFY changed)
    Q_PROPERTY(QFont font MEMBER font NOTIFY changed)

public:
    QColor text;
    QColor muted;
    QColor panel;
    QColor raised;
    QColor border;
    QColor selection;
    QColor accent;
    QColor danger;
    QColor warning;
    QFont font;

signals:
    void changed();
};

} // namespace rw::editor
