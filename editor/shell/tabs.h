#pragma once

#include "editor/canvas/scene_view.h"
#include "editor/panels/row_model.h"

namespace rw::editor {

/// The tabs of the middle of the window: the canvas, and the registries that are open.
class Tabs : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of App")
    Q_PROPERTY(rw::editor::RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(bool showsCanvas READ showsCanvas NOTIFY changed)

public:
    Tabs(const Document& document, const SceneView& view);

    RowModel* rows() { return &m_rows; }
    bool showsCanvas() const { return m_document.hasProject() && m_current.empty(); }
    /// The one on show; empty if the canvas is.
    const std::string& registry() const { return m_current; }

    void showCanvas() { showRegistry({}); }
    void showRegistry(const std::string& name);
    bool canCloseCurrent() const { return m_document.hasProject() && !m_current.empty(); }
    void closeCurrent() { close(std::string(m_current)); }

signals:
    void changed();

private:
    void close(const std::string& name);
    void refresh();

    const Document& m_document;
    const SceneView& m_view;
    RowModel m_rows;
    std::vector<std::string> m_open;
    std::string m_current;
};

} // namespace rw::editor
