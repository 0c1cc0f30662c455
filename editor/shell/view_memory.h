#pragma once

#include "core/json/json.h"

#include <QObject>

namespace rw::editor {

class Workspace;

/// Opens a project as it was left: its tabs, what the canvas showed and where, and the folded sections.
class ViewMemory : public QObject {
public:
    explicit ViewMemory(Workspace& app) : m_app(app) {}
    ~ViewMemory() override;

    /// Call it last, so that a project is restored after every other part has started afresh.
    void followDocument();

private:
    Json state() const;
    void keep() const;
    void restore();

    Workspace& m_app;
    Json m_atFirst;
};

} // namespace rw::editor
