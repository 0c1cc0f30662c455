#pragma once

#include "editor/api/docks.h"

#include <QUrl>

/// What QML is given to draw the docks. There is a fixed number of each, which are moved about and hidden, so that a
/// panel keeps its state wherever it goes.

namespace rw::editor {

class DockPart : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(QRect area MEMBER m_area NOTIFY areaChanged)
    Q_PROPERTY(bool shown MEMBER m_shown NOTIFY areaChanged)

public:
    explicit DockPart(QObject* parent) : QObject(parent) {}

    bool isShown() const { return m_shown; }
    /// With no area it is hidden, and keeps its size.
    void place(const std::optional<QRect>& area)
    {
        if (m_shown == area.has_value() && m_area == area.value_or(m_area))
            return;
        m_shown = area.has_value();
        m_area = area.value_or(m_area);
        emit areaChanged();
    }

signals:
    void areaChanged();

private:
    QRect m_area;
    bool m_shown = false;
};

/// The header of a stack, or its rail.
class DockFrame : public rw::editor::DockPart {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::RowModel* tabs MEMBER tabs CONSTANT)
    Q_PROPERTY(QString panel MEMBER panel NOTIFY changed)
    Q_PROPERTY(QStringList menus MEMBER menus NOTIFY changed)
    Q_PROPERTY(QStringList actions MEMBER actions NOTIFY changed)
    Q_PROPERTY(bool collapsed MEMBER collapsed NOTIFY changed)
    Q_PROPERTY(bool rail MEMBER rail NOTIFY changed)

public:
    explicit DockFrame(QObject* parent) : DockPart(parent) { tabs->setParent(this); }

    RowModel* tabs = new RowModel;
    QString panel;     ///< The one in front.
    QStringList menus; ///< Each is what the ids of its commands begin with.
    QStringList actions;
    bool collapsed = false;
    bool rail = false;

signals:
    void changed();
};

/// The body of a panel.
class PanelSlot : public rw::editor::DockPart {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(QString name READ name CONSTANT)
    Q_PROPERTY(QString title READ title CONSTANT)
    Q_PROPERTY(QUrl source READ source CONSTANT)
    Q_PROPERTY(QObject* backend READ backend CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(QString emptyText READ emptyText CONSTANT)

public:
    PanelSlot(const PanelDefinition& definition, QObject* parent) : DockPart(parent), m_definition(definition) {}

    QString name() const { return m_definition.id; }
    QString title() const { return m_definition.title; }
    QUrl source() const { return m_definition.qml; }
    QObject* backend() const { return m_definition.backend; }
    RowModel* rows() const { return m_definition.rows; }
    QString emptyText() const { return m_definition.emptyText; }

private:
    const PanelDefinition& m_definition;
};

} // namespace rw::editor
