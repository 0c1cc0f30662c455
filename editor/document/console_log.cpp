#include "editor/document/console_log.h"

namespace rw::editor {

void ConsoleLog::add(Line line)
{
    constexpr std::size_t most = 1000;
    const std::scoped_lock lock(m_mutex);
    m_lines.push_back(std::move(line));
    if (m_lines.size() > most)
        m_lines.pop_front();
    // One signal serves for all that is added before the UI thread gets to it.
    const auto tell = [this] {
        if (const std::scoped_lock again(m_mutex); !m_isTold)
            m_isTold = true;
        emit changed();
    };
    if (std::exchange(m_isTold, false))
        QMetaObject::invokeMethod(this, tell, Qt::QueuedConnection);
}

std::deque<ConsoleLog::Line> ConsoleLog::lines() const
{
    const std::scoped_lock lock(m_mutex);
    return m_lines;
}

void ConsoleLog::clear()
{
    if (const std::scoped_lock lock(m_mutex); !m_lines.empty())
        m_lines.clear();
    emit changed();
}

} // namespace rw::editor
