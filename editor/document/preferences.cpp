#include "editor/document/preferences.h"

namespace rw::editor {
namespace {

constexpr const char* recentKey = "recent";
constexpr int mostRecent = 8;

} // namespace

Preferences::Preferences() : m_settings(QSettings::IniFormat, QSettings::UserScope, "roomwright", "roomwright") {}

bool Preferences::isOn(Switch which) const
{
    const auto [known, isNew] = m_switches.try_emplace(which.key);
    if (isNew)
        known->second = m_settings.value(which.key, which.atFirst).toBool();
    return known->second;
}

void Preferences::set(Switch which, bool on)
{
    m_switches[which.key] = on;
    m_settings.setValue(which.key, on);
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
