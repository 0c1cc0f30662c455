#pragma once

#include <QObject>
#include <QSettings>
#include <QtQml/qqmlregistration.h>

namespace rw::editor {

/// The sizes of the window and its panels, kept between runs.
class WindowLayout : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of App")
    Q_PROPERTY(int windowWidth MEMBER m_windowWidth NOTIFY changed)
    Q_PROPERTY(int windowHeight MEMBER m_windowHeight NOTIFY changed)
    Q_PROPERTY(bool maximized MEMBER m_maximized NOTIFY changed)
    Q_PROPERTY(int projectWidth MEMBER m_projectWidth NOTIFY changed)
    Q_PROPERTY(int sideWidth MEMBER m_sideWidth NOTIFY changed)
    Q_PROPERTY(int bottomHeight MEMBER m_bottomHeight NOTIFY changed)
    Q_PROPERTY(double inspectorShare MEMBER m_inspectorShare NOTIFY changed)
    Q_PROPERTY(double layersShare MEMBER m_layersShare NOTIFY changed)
    Q_PROPERTY(QString bottomTab MEMBER m_bottomTab NOTIFY changed)

public:
    explicit WindowLayout(QSettings& settings);

    void resetPanels();
    /// And makes the bottom panel high enough to see it.
    void showTab(const QString& name);

signals:
    void changed();

private:
    int m_windowWidth = 1440;
    int m_windowHeight = 900;
    bool m_maximized = false;
    int m_projectWidth = 0;
    int m_sideWidth = 0;
    int m_bottomHeight = 0;
    // Of the height of the side panels, while a room is being edited.
    double m_inspectorShare = 0;
    double m_layersShare = 0;
    QString m_bottomTab;
};

} // namespace rw::editor
