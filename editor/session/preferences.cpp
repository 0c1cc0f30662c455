#include "editor/session/preferences.h"

namespace rw::editor {
namespace {

struct Stored {
    const char* key;
    bool atFirst;
};

/// By Switch.
constexpr Stored switches[] = {{"view/lightTheme", false},     {"view/grid", true},          {"view/objects", false},
                               {"view/terrain", false},        {"view/links", true},         {"view/minimap", true},
                               {"view/highlightLayer", false}, {"tools/acrossLayers", true}, {"tools/snap", true},
                               {"view/navmask", false},        {"view/pins", true},          {"view/reach", false}};
constexpr const char* recentKey = "recent";
constexpr int mostRecent = 8;

} // namespace

Preferences::Preferences() : m_settings(QSettings::IniFormat, QSettings::UserScope, "roomwright", "roomwright")
{
    for (std::size_t index = 0; index < m_switches.size(); ++index)
        m_switches[index] = m_settings.value(switches[index].key, switches[index].atFirst).toBool();
}

void Preferences::toggle(Switch which)
{
    const auto index = static_cast<std::size_t>(which);
    m_switches[index] = !m_switches[index];
    m_settings.setValue(switches[index].key, m_switches[index]);
    emit changed();
}

QStringList Preferences::recent() const
{
    return m_settings.value(recentKey).toStringList();
}

void Preferences::addRecent(const QString& path)
{
    QStringList paths = recent();
    paths.removeAll(path);
    paths.prepend(path);
    m_settings.setValue(recentKey, paths.mid(0, mostRecent));
    emit changed();
}

void Preferences::removeRecent(const QString& path)
{
    QStringList paths = recent();
    paths.removeAll(path);
    m_settings.setValue(recentKey, paths);
    emit changed();
}

} // namespace rw::editor
