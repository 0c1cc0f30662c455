#include "editor/actions/standard_actions.h"
#include "editor/shell/workspace.h"

namespace rw::editor {
namespace {

using Definition = EditorAction::Definition;

void addStampActions(Workspace& app)
{
    const auto editing = [&app] { return app.isEditingRoom(); };
    const auto turning = [&app](Turn how) { return [&app, how] { app.tools.turn(how); }; };
    app.actions.addGroup({
        {"stamp.option.random",
         "Random Mode",
         "random",
         {"D"},
         [&app] { app.palette.toggleRandom(); },
         editing,
         [&app] { return app.palette.isRandom(); }},
        {"stamp.option.flipX", "Flip Horizontally", "flip-x", {"X"}, turning(Turn::FlipHorizontally), editing},
        {"stamp.option.flipY", "Flip Vertically", "flip-y", {"Y"}, turning(Turn::FlipVertically), editing},
        {"stamp.option.rotate", "Rotate Right", "rotate", {"Z"}, turning(Turn::Clockwise), editing},
        {"stamp.rotateLeft", "Rotate Left", "", {"Shift+Z"}, turning(Turn::Anticlockwise), editing},
    });
    std::vector<Definition> recall;
    std::vector<Definition> store;
    for (std::size_t slot = 0; slot < 9; ++slot) {
        const QString digit = QString::number(slot + 1);
        const auto use = [&app, slot] {
            if (app.palette.stored(slot).empty())
                app.messages.inform("Store a stamp there first, from the Stamp menu");
            else
                app.palette.choose(app.palette.stored(slot));
        };
        const auto keep = [&app, slot, digit] {
            app.palette.store(slot);
            app.messages.inform(QString("Press %1 to paint with this stamp again").arg(digit));
        };
        recall.push_back({"stamp.use" + digit, "Use Stamp " + digit, "", {digit}, use, editing});
        store.push_back({"stamp.store" + digit, "Store as Stamp " + digit, "", {"Ctrl+" + digit}, keep, editing});
    }
    app.actions.addGroup(std::move(recall));
    app.actions.addGroup(std::move(store));
}

} // namespace

void addToolActions(Workspace& app)
{
    std::map<ToolGroup, std::vector<Definition>> groups;
    for (const ToolKind& kind : ToolBox::kinds()) {
        groups[kind.group].push_back(
            {kind.actionName(), kind.title, kind.name, QString(kind.key).split(',', Qt::SkipEmptyParts),
             [&app, &kind] { app.tools.choose(kind.name); }, [&app] { return app.isDesigning(); },
             [&app, &kind] { return app.tools.current() == kind.name; }});
    }
    for (auto& [group, definitions] : groups)
        app.actions.addGroup(std::move(definitions));
    app.actions.addGroup({switchAction(app, "paint.acrossLayers", "Rectangles Select Across All Layers", "layers", {},
                                       Preferences::Switch::AcrossLayers)});
    app.actions.addGroup({
        switchAction(app, "object.snap", "Snap Objects to Half Tiles", "snap", {}, Preferences::Switch::Snap),
        {"object.finish",
         "End the Path",
         "",
         {"Return"},
         [&app] { app.tools.finish(); },
         [&app] { return app.isEditingRoom(); }},
    });
    addStampActions(app);
}

} // namespace rw::editor
