#include "core/foreign/linked.h"
#include "core/json/json_fields.h"
#include "editor/features/objects/new_objects.h"
#include "editor/features/objects/object_parts.h"
#include "editor/ui/tr.h"
#include "editor/viewport/object_picking.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace rw::editor {
namespace {

/// Makes an object with one click or drag.
class NewObjectTool : public Tool {
public:
    NewObjectTool(const ToolContext& context, std::optional<Shape> shape) : Tool(context), m_shape(shape) {}

    bool press(const PointerEvent& pointer) override
    {
        if (m_shape == Shape::Tile && !m_context.palette.tile()) {
            m_context.messages.refuse(Tr::tr("choose a tile in the palette first"));
            return false;
        }
        m_pressed = pointer;
        drag(pointer);
        return m_context.selection.isOver(pointer.scene);
    }

    void drag(const PointerEvent& pointer) override
    {
        m_object = objectFor(pointer);
        if (!m_object->hasBox() || m_shape == Shape::Tile
            || glm::distance(pointer.screen, m_pressed.screen) < dragThreshold)
            return;
        const Vec from = unslanted(inLayer(m_pressed, {}), m_object->slant);
        const Vec to = unslanted(inLayer(pointer, {}), m_object->slant);
        m_object->position = slanted(glm::min(from, to), m_object->slant);
        m_object->size = glm::max(glm::abs(to - from), Vec(1));
    }

    void release() override
    {
        if (m_shape != Shape::Text)
            return commitObject(m_context, *m_object);
        m_context.messages.prompt(Tr::tr("Text"), "",
                                  [context = m_context, object = *m_object](const std::string& words) mutable {
                                      object.text.content = words;
                                      commitObject(context, object);
                                  });
    }

    QString hint() const override
    {
        if (m_shape == Shape::Tile)
            return m_context.palette.tile()
                       ? Tr::tr("Click to place the palette's tile as an object  ·  Alt does not snap")
                       : Tr::tr("Choose a tile in the palette");
        if (m_shape == Shape::Text)
            return Tr::tr("Click where the text should go, or drag out its box  ·  Alt does not snap");
        return (objectFor({}).hasBox() ? Tr::tr("Click to place %1, or drag out its size  ·  Alt does not snap")
                                       : Tr::tr("Click to place %1  ·  Alt does not snap"))
            .with(describeNewObject(m_context));
    }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>& hovered) const override
    {
        if (!hovered || !m_context.selection.isEditing() || (m_shape == Shape::Tile && !m_context.palette.tile())
            || (!m_object && !m_context.selection.isOver(*hovered)))
            return;
        drawObjectGhost(overlay, m_context, m_object.value_or(objectFor({*hovered})), originForNewObjects(m_context));
    }

private:
    /// The corner of a box of that size whose middle is at the pointer.
    Vec inLayer(const PointerEvent& pointer, Vec size) const
    {
        return snapped(m_context, onTheFloor(m_context, pointer.scene - originForNewObjects(m_context)) - size / 2.0,
                       pointer.modifiers);
    }

    Object objectFor(const PointerEvent& pointer) const
    {
        const ObjectClass* kind = committed().settings->classNamed(m_context.palette.className());
        const Size classSize = kind && m_shape != Shape::Tile ? kind->size : Size{};
        Object object = newObject(m_context, m_shape.value_or(classSize == Size{} ? Shape::Point : Shape::Rectangle));
        const GridGeometry grid = m_context.selection.room()->geometry();
        object.layOn(grid);
        if (object.hasBox())
            object.size = classSize == Size{} ? grid.groundTile() : classSize;
        // The largest upright box that lies within one diamond.
        if (object.hasBox() && grid.style.orientation == Orientation::Staggered)
            object.size = grid.tile / 2;
        if (object.shape == Shape::Text) {
            object.text = {.content = Tr::tr("Text").toStdString(),
                           .pixelSize = m_context.selection.room()->tileSize.y,
                           .color = white};
            object.size = Vec(4, 1.5) * Vec(m_context.selection.room()->tileSize);
        } else if (const std::optional<Tile> tile = m_context.palette.tile(); tile && object.shape == Shape::Tile) {
            const Tileset* tileset = committed().tileset(tile->tileset);
            const std::optional<TilePicture> picture = tileset ? tileset->pictureOf(tile->key) : std::nullopt;
            object.tile = *tile;
            object.size = picture ? Vec(picture->region.size()) : object.size;
        }
        object.position = inLayer(pointer, object.size);
        if (!grid.style.isOrthogonal()) {
            const Vec under = onTheFloor(m_context, pointer.scene - originForNewObjects(m_context));
            const bool isFree = pointer.modifiers.testFlag(Qt::AltModifier) || !m_context.preferences.isOn(snapSwitch);
            object.position += (isFree ? Vec(rounded(under)) : grid.centreOf(grid.cellAt(under)))
                               - m_context.selection.room()->footOf(object);
        }
        // As LDtk does, an entity's pivot goes on the same point of a cell.
        if (const std::optional<Vec> pivot = kind && !m_shape ? rw::toVec(linkOf(*kind)["pivot"]) : std::nullopt;
            pivot && !pointer.modifiers.testFlag(Qt::AltModifier)) {
            const Vec tile(m_context.selection.room()->tileSize);
            object.position = (glm::floor((pointer.scene - originForNewObjects(m_context)) / tile) + *pivot) * tile
                              - *pivot * object.size;
        }
        return object;
    }

    std::optional<Shape> m_shape; ///< With none, what suits the class.
    PointerEvent m_pressed;
    std::optional<Object> m_object;
};

} // namespace

std::unique_ptr<Tool> makeNewObjectTool(const ToolContext& context, std::optional<Shape> shape)
{
    return std::make_unique<NewObjectTool>(context, shape);
}

} // namespace rw::editor
