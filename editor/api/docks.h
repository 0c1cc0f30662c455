#pragma once

#include "editor/viewport/viewport.h"

namespace rw::editor {

enum class Dock { Left, Right, Top, Bottom };

struct PanelDefinition {
    /// Where it is until the designer moves it. Panels of one dock and one order are stacked as tabs.
    struct Place {
        Dock dock = Dock::Bottom;
        int order = 0;
        double share = 1; ///< Of the dock's length, beside the others there.
    };

    QString id;
    QString title;
    QString icon;
    Place place;
    std::vector<Mode> modes{Mode::Arrange, Mode::Paint, Mode::Play}; ///< In which it is open at first.
    // It is either a list of rows, or a QML file of the feature's folder whose root has a required property `backend`.
    RowModel* rows = nullptr;
    QString emptyText;
    QString qml;
    QObject* backend = nullptr;
    QStringList actions; ///< Buttons for its header. One that ends in a dot is a menu of the commands that begin so.
    std::function<QString()> badge;    ///< Beside its title.
    std::function<bool()> isAvailable; ///< While this says no, it is nowhere to be seen.
    std::function<void()> chosen;      ///< The designer has clicked its tab.
    QString help;                      ///< Its page of the manual.
};

/// The panels around the tabs, as features see them. Where each is belongs to the window.
class Docks : public QObject {
    Q_OBJECT

public:
    void add(PanelDefinition panel) { m_panels.push_back(std::move(panel)); }
    const std::deque<PanelDefinition>& panels() const { return m_panels; }

    /// Opens it if it is closed, and brings it into view.
    void show(const QString& id) { emit showWanted(id); }
    /// Only brings it to the front of its stack, if it is open.
    void raise(const QString& id) { emit raiseWanted(id); }

    const PanelDefinition* focused = nullptr; ///< The one that has the keys, if any.

signals:
    /// For a feature to emit, when a badge has changed and the project has not.
    void badgesChanged();
    void showWanted(const QString& id);
    void raiseWanted(const QString& id);

private:
    std::deque<PanelDefinition> m_panels;
};

} // namespace rw::editor
