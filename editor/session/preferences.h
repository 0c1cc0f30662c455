#pragma once

#include <QObject>
#include <QSettings>
#include <QtQml/qqmlregistration.h>

namespace rw::editor {

/// What belongs to the designer rather than to a project, kept between runs.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of App")
    Q_PROPERTY(bool lightTheme READ lightTheme NOTIFY changed)

public:
    enum class Switch {
        LightTheme,
        Grid,
        Objects,
        Terrain,
        Links,
        Minimap,
        Highlight,
        AcrossLayers,
        Snap,
        Navmask,
        Pins,
        Reach
    };

    Preferences();

    bool isOn(Switch which) const { return m_switches[static_cast<std::size_t>(which)]; }
    void toggle(Switch which);
    bool lightTheme() const { return isOn(Switch::LightTheme); }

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
    std::array<bool, 12> m_switches{};
};

} // namespace rw::editor
