#pragma once

#include "core/edit/project_layers.h"
#include "editor/shell/dock_geometry.h"
#include "editor/shell/dock_parts.h"

namespace rw::editor {

class EditorContext;

/// Keeps a layout for each mode, shows that of the present one, and changes it as the designer drags and clicks.
class DockArea : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(QVariantList frames READ frames CONSTANT)
    Q_PROPERTY(QVariantList bodies READ bodies CONSTANT)
    Q_PROPERTY(QVariantList handles READ handles CONSTANT)
    Q_PROPERTY(rw::editor::DockPart* centre MEMBER m_centre CONSTANT)
    Q_PROPERTY(rw::editor::DockPart* dropHint MEMBER m_dropHint CONSTANT)

public:
    /// Once all the panels have been added.
    explicit DockArea(EditorContext& editor);

    QVariantList frames() const;
    QVariantList bodies() const;
    QVariantList handles() const;

    /// Where the docks and the tabs between them are in the window.
    Q_INVOKABLE void setArea(QRect area);
    Q_INVOKABLE void dragHandle(int handle, QPoint point, bool dropped);
    Q_INVOKABLE void toggleCollapsed(const QString& panel);
    Q_INVOKABLE void close(const QString& panel);
    Q_INVOKABLE void setFocused(const QString& panel, bool focused);
    void show(const QString& panel);
    bool isOpen(const QString& panel) { return layout().stackOf(panel) != nullptr; }
    /// Those of every mode go back to how they were at first.
    void reset();
    /// Lights up an area of the window in which something would be dropped.
    void hintAt(const std::optional<QRect>& inWindow) const;
    QRect centreInWindow() const { return m_geometry.centre.translated(m_area.topLeft()); }

private:
    Mode mode() const;
    DockLayout& layout() { return m_layouts[static_cast<std::size_t>(mode())]; }
    const PanelDefinition* definitionOf(const QString& panel) const;
    void change(const std::function<void(DockLayout&)>& how);
    void raise(const QString& panel);
    void carry(const QString& panel, QPointF where, bool dropped);
    Row tabOf(const DockGeometry::Stack& stack, const PanelDefinition& panel);
    std::vector<Row> menuOf(const QString& panel);
    void update();

    EditorContext& m_editor;
    std::array<DockLayout, 3> m_layouts;
    QRect m_area;
    DockGeometry m_geometry;
    QList<DockFrame*> m_frames;
    QList<PanelSlot*> m_bodies;
    QList<DockPart*> m_handles;
    DockPart* m_centre = new DockPart(this);
    DockPart* m_dropHint = new DockPart(this);
};

} // namespace rw::editor
