#include "core/edit/history.h"

namespace rw {

void History::push(std::string label, Project project)
{
    if (project == current())
        return;
    m_steps.resize(++m_position);
    m_steps.push_back({std::move(label), std::move(project)});
}

void History::amend(const std::function<void(Project&)>& change)
{
    for (Step& step : m_steps)
        change(step.project);
}

void History::goTo(std::size_t position)
{
    assert(position < m_steps.size());
    m_position = position;
}

} // namespace rw
