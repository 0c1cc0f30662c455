#include "core/base/text.h"
#include "core/foreign/tiled_conventions.h"
#include "exporters/tiled/tmx_map.h"

namespace rw::tiled {
namespace {

std::string pointsText(const std::vector<Vec>& points)
{
    std::string text;
    for (const Vec point : points)
        text += fmt::format("{}{},{}", text.empty() ? "" : " ", formatNumber(point.x), formatNumber(point.y));
    return text;
}

void addShape(Element element, const Object& object)
{
    if (object.shape == Shape::Rectangle || object.shape == Shape::Tile)
        return;
    Element shape = element.child(std::string(shapeWords.of(object.isLine() ? Shape::Polyline : object.shape)).c_str());
    if (object.hasPoints())
        shape.set("points", pointsText(object.flatPoints()));
    if (object.shape != Shape::Text)
        return;
    const ObjectText& text = object.text;
    shape.setUnless("", "fontfamily", text.font).setUnless(16, "pixelsize", text.pixelSize);
    shape.setUnless(0, "wrap", text.wrap ? 1 : 0).setUnless("#000000", "color", colorText(text.color));
    shape.restore(object.extras[notesKey][keptText]).setText(text.content);
}

} // namespace

void addObject(Element layer, const Object& object, std::uint32_t gid, const Tileset* tileset, const Numbers& numbers,
               long long number, std::set<std::string>& losses)
{

    const Vec anchor = gid != 0 ? objectAnchor(tileset) : Vec{};
    const Vec position = object.hasBox() ? object.toRoom((anchor - object.pivot) * object.size) : object.position;

    Element element = layer.child("object").set("id", std::to_string(number));
    element.setUnless("", "name", object.name).setUnless("", "type", object.className).setUnless(0, "gid", gid);
    element.set("x", position.x).set("y", position.y);
    element.setUnless(0, "width", object.size.x).setUnless(0, "height", object.size.y);
    element.setUnless(0, "rotation", object.rotation).setUnless(1, "visible", object.visible ? 1 : 0);
    addProperties(element, object.properties, losses, numbers);
    addShape(element, object);
    element.restore(object.extras[notesKey]);
}

void addCollisionShapes(Element tile, const TileDetails& details, std::set<std::string>& losses)
{
    if (details.shapes.empty())
        return;
    Element group = tile.child("objectgroup");
    group.restore(details.extras.find(shapesNotesKey) ? details.extras[shapesNotesKey]
                                                      : Json().add("draworder", "index"));
    const auto numberOf = [](const Object& shape) {
        return std::clamp(parseInteger(shape.extras[notesKey]["id"].text()).value_or(0), 0LL, 1LL << 31);
    };
    long long highest = numberOf(std::ranges::max(details.shapes, {}, numberOf));
    for (const Object& shape : details.shapes)
        addObject(group, shape, 0, nullptr, {}, numberOf(shape) > 0 ? numberOf(shape) : ++highest, losses);
}

} // namespace rw::tiled
