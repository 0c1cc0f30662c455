#include "core/json/json_scanner.h"
#include "editor/shell/dock_layout.h"

namespace rw::editor {

namespace {

constexpr const char* layoutKeys[] = {"docks/arrange", "docks/paint", "docks/play"};

DockLayout layoutFrom(const Json& json)
{
    DockLayout layout;
    for (std::size_t index = 0; index < std::min(json["sides"].items().size(), layout.sides.size()); ++index) {
        const Json& stored = json["sides"].items()[index];
        DockLayout::Side& side = layout.sides[index];
        side.size = static_cast<int>(std::clamp(stored["size"].number().value_or(side.size), 0.0, 1e4));
        for (const Json& each : stored["stacks"].items()) {
            DockLayout::Stack stack{{},
                                    toQt(each["front"].text()),
                                    std::clamp(each["share"].number().value_or(1), 0.01, 100.0),
                                    each["collapsed"].isTrue()};
            for (const Json& panel : each["panels"].items()) {
                if (const QString id = toQt(panel.text()); !layout.stackOf(id) && !stack.panels.contains(id))
                    stack.panels.append(id);
            }
            if (!stack.panels.isEmpty())
                side.stacks.push_back(std::move(stack));
        }
    }
    for (const Json& panel : json["closed"].items())
        layout.closed.append(toQt(panel.text()));
    return layout;
}

/// Version 1 kept three sizes, the tab in front at the bottom, and two shares of a right side of three panels.
void adoptVersion1(DockLayout& layout, const QSettings& settings)
{
    for (const auto& [dock, key, usual] : {std::tuple(Dock::Left, "layout/projectWidth", 220),
                                           {Dock::Right, "layout/sideWidth", 300},
                                           {Dock::Bottom, "layout/bottomHeight", 136}}) {
        if (const int size = settings.value(key, usual).toInt(); size != usual && size > 0)
            layout.side(dock).size = size;
    }
    const QString tab = settings.value("layout/bottomTab").toString();
    if (DockLayout::Stack* stack = layout.stackOf(tab); stack && tab != "problems")
        stack->front = tab;

    const double inspector = settings.value("layout/inspectorShare", 0.36).toDouble();
    const double layers = settings.value("layout/layersShare", 0.25).toDouble();
    if ((inspector == 0.36 && layers == 0.25) || !layout.stackOf("layers") || !layout.stackOf("tiles"))
        return;
    layout.put("layers", {Dock::Right, 1});
    for (const auto& [panel, share] :
         {std::pair("inspector", inspector), {"layers", layers}, {"tiles", 1 - inspector - layers}})
        layout.stackOf(panel)->share = std::max(share, 0.05);
}

} // namespace

DockLayout readLayout(const QSettings& settings, Mode mode, const std::deque<PanelDefinition>& all)
{
    const Result<Json> stored = parseJson(settings.value(layoutKeys[static_cast<int>(mode)]).toString().toStdString());
    DockLayout layout = stored ? layoutFrom(*stored) : DockLayout::atFirst(all, mode);
    layout.addNewcomers(all, mode);
    if (!stored)
        adoptVersion1(layout, settings);
    return layout;
}

void writeLayout(QSettings& settings, Mode mode, const DockLayout& layout)
{
    const auto listOf = [](const QStringList& ids) {
        Json list = Json::array();
        for (const QString& id : ids)
            list.push(id.toStdString());
        return list;
    };
    Json sides = Json::array();
    for (const DockLayout::Side& side : layout.sides) {
        Json stacks = Json::array();
        for (const DockLayout::Stack& stack : side.stacks)
            stacks.push(Json::object()
                            .add("panels", listOf(stack.panels))
                            .add("front", stack.front.toStdString())
                            .add("share", stack.share)
                            .add("collapsed", stack.collapsed));
        sides.push(Json::object().add("size", side.size).add("stacks", std::move(stacks)));
    }
    settings.setValue(layoutKeys[static_cast<int>(mode)],
                      toQt(toText(Json::object().add("sides", std::move(sides)).add("closed", listOf(layout.closed)))));
}

} // namespace rw::editor
