#include "editor/pages/page.h"

#include "editor/shell/workspace.h"

namespace rw::editor {

const Project& Page::project() const
{
    return m_app.document.project();
}

bool Page::apply(const std::string& step, const Result<Project>& edited) const
{
    return m_app.document.apply(step, edited);
}

} // namespace rw::editor
