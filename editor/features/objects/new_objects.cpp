#include "editor/features/objects/new_objects.h"

#include "core/edit/object_edits.h"
#include "core/edit/room_edits.h"
#include "editor/ui/tr.h"

namespace rw::editor {

Object newObject(const ToolContext& context, Shape shape)
{
    // A tile has its own class, and text is never a key or a door.
    const bool hasClass = shape != Shape::Tile && shape != Shape::Text;
    return {.id = IdSource::random().next(), .className = hasClass ? context.palette.className() : "", .shape = shape};
}

QString describeNewObject(const ToolContext& context)
{
    return context.palette.className().empty() ? Tr::tr("an object of no class")
                                               : Tr::tr("an object of class %1").with(context.palette.className());
}

void commitObject(const ToolContext& context, const Object& object)
{
    Selection& selection = context.selection;
    const std::string room = selection.placed()->room;
    const Layer& layer = *selection.layer();
    const Project& project = context.document.committed();
    IdSource ids = IdSource::random();
    if (layer.as<ObjectLayer>() && !selection.lookOf(layer.id).visible)
        return context.messages.refuse(Tr::tr("'%1' is hidden; show it under Layers").with(layer.name));
    if (!context.document.apply(Tr::tr("Add %1 to %2").with(object.label(), room),
                                layer.as<ObjectLayer>() ? addObject(project, room, layer.id, object)
                                                        : addObject(project, room, object, ids)))
        return;
    selection.setLayer(findObject(*selection.room(), object.id).layer->id);
    selection.selectObjects({object.id});
}

Vec originForNewObjects(const ToolContext& context)
{
    return context.selection.originOf(context.selection.layer()->as<ObjectLayer>() ? context.selection.layer()->id
                                                                                   : Id{});
}

} // namespace rw::editor
