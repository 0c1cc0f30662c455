#include "core/edit/rewriting.h"

namespace rw {

Project withEachLayer(const Project& project, const std::function<void(Layer&)>& change)
{
    const auto changeOne = [&](Shared<Layer>& each) {
        Layer layer = *each;
        change(layer);
        if (!(layer == *each))
            each = std::move(layer);
    };
    Settings settings = *project.settings;
    std::ranges::for_each(settings.layers, changeOne);
    for (auto& [name, stamp] : settings.stamps)
        changeOne(stamp.cells);
    return withEach(project.with(std::move(settings)), &Project::rooms,
                    [&](Room& room) { std::ranges::for_each(room.layers, changeOne); });
}

Project withEachObject(const Project& project, const std::function<void(Object&)>& change)
{
    Settings settings = *project.settings;
    for (auto& [name, source] : settings.templates)
        change(source);
    return withEachLayer(project.with(std::move(settings)), [&](Layer& layer) {
        auto* content = std::get_if<ObjectLayer>(&layer.content);
        for (std::size_t index = 0; content && index < content->objects.size(); ++index) {
            Object object = *content->objects[index];
            change(object);
            if (!(object == *content->objects[index]))
                content->objects = content->objects.replaced(index, std::move(object));
        }
    });
}

Project withEachPictureValue(const Project& project, const std::function<void(Json&)>& change)
{
    const std::function<void(Json&)> visit = [&](Json& value) {
        if (value["image"].isString() && value.find("x"))
            change(value);
        else
            std::ranges::for_each(value.editItems(), std::cref(visit));
    };
    const auto inProperties = [&visit](auto& owner) {
        std::ranges::for_each(owner.properties, std::cref(visit), &Property::value);
    };
    const Project changed = withEach(withEachObject(project, inProperties), &Project::rooms, inProperties);
    Settings settings = *changed.settings;
    for (auto& [name, kind] : settings.classes) {
        for (Field& field : kind.fields) {
            visit(field.initial);
            visit(field.extras);
        }
    }
    return settings == *changed.settings ? changed : changed.with(std::move(settings));
}

} // namespace rw
