#pragma once

#include <QObject>
#include <QSettings>

#include <map>

namespace rw::editor {

/// A preference that is on or off. Whoever has a use for one declares it as a constant.
struct Switch {
    const char* key;
    bool atFirst = false;
};

/// What belongs to the designer rather than to a project, kept between runs.
class Preferences : public QObject {
    Q_OBJECT

public:
    Preferences();

    bool isOn(Switch which) const;
    void set(Switch which, bool on);
    void toggle(Switch which) { set(which, !isOn(which)); }

    /// The latest first.
    QStringList recent() const;
    void addRecent(const QString& path);
    void removeRecent(const QString& path);

    /// For the parts that keep their own: the window's layout, and the keys.
    QSettings& settings() { return m_settings; }

signals:
    void changed();

private:
    QSettings m_settings;
    mutable std::map<std::string_view, bool> m_switches;
};

} // namespace rw::editor
