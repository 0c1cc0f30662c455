#include "editor/shell/workspace.h"

#include "editor/actions/standard_actions.h"
#include "editor/shell/status_line.h"

namespace rw::editor {

Workspace::Workspace()
{
    addStandardActions(*this);

    const auto refresh = [this] {
        actions.refresh(task.isRunning());
        emit statusChanged();
        emit canvasChanged();
    };
    connect(&document, &Document::stateChanged, this, refresh);
    connect(&view, &SceneView::selectionChanged, this, refresh);
    connect(&preferences, &Preferences::changed, this, refresh);
    connect(&play, &PlaySession::playingChanged, this, refresh);
    connect(&tabs, &Tabs::changed, this, refresh);
    connect(&task, &Task::changed, this, refresh);
    connect(&document, &Document::changed, this, &Workspace::canvasChanged);
    connect(&camera, &Camera::changed, this, &Workspace::canvasChanged);
    connect(&camera, &Camera::changed, this, &Workspace::statusChanged);
    connect(&tools, &ToolBox::changed, this, &Workspace::statusChanged);
    connect(&palette, &Palette::changed, this, &Workspace::statusChanged);

    connect(&document, &Document::replaced, &pictures, &PictureCache::clear);
    connect(&play, &PlaySession::playingChanged, &tools, &ToolBox::cancel);
    connect(&tabs, &Tabs::changed, this, [this] {
        table.show(tabs.registry());
        if (!tabs.showsCanvas())
            play.stop();
    });
    connect(&files, &FileCommands::imported, this, [this](const Subject& subject) {
        tabs.showCanvas();
        view.show(subject);
    });
    connect(&palette, &Palette::chosen, this, [this] {
        if (isDesigning())
            tools.choose("brush");
    });
}

QString Workspace::hint() const
{
    return statusHint(*this);
}

QString Workspace::place() const
{
    return statusPlace(*this);
}

} // namespace rw::editor
