#include "core/store/object_json.h"

#include "core/store/common_fields.h"

namespace rw {
namespace {

void addText(Json& json, const ObjectText& text)
{
    const ObjectText usual;
    json.add("text", text.content).addUnless("", "font", text.font);
    json.addUnless(usual.pixelSize, "fontSize", text.pixelSize);
    json.addUnless(usual.color.text(), "color", text.color.text()).addUnless(false, "wrap", text.wrap);
}

ObjectText readObjectText(JsonFields& fields)
{
    const ObjectText usual;
    return {.content = fields.text("text", ""),
            .font = fields.text("font", ""),
            .pixelSize = fields.integer("fontSize", pixelSizeRange, usual.pixelSize),
            .color = readColor(fields, "color").value_or(usual.color),
            .wrap = fields.flag("wrap", false)};
}

std::vector<Vec> readPoints(JsonFields& fields)
{
    std::vector<Vec> points;
    for (const Json& pair : fields.list("points")) {
        const std::optional<Vec> point = toVec(pair);
        if (!point)
            fields.faults().reject(pair, "a point must be two numbers");
        points.push_back(point.value_or(Vec{}));
    }
    return points;
}

} // namespace

Json writeObject(const Object& object)
{
    Json json = Json::object();
    json.add("id", object.id.text()).addUnless("", "name", object.name).addUnless("", "class", object.className);
    json.add("shape", object.extras.find("shape") ? object.extras["shape"] : shapeWords.of(object.shape))
        .add("at", object.position);
    json.addUnless(Vec{}, "size", object.size).addUnless(Vec{}, "pivot", object.pivot);
    json.addUnless(0, "slant", object.slant)
        .addUnless(0, "rotation", object.rotation)
        .addUnless(true, "visible", object.visible);
    json.addUnless("", "template", object.templateName).addUnless("", "prefab", object.prefab);
    if (object.hasPoints()) {
        Json points = Json::array();
        for (const Vec point : object.points)
            points.push(point);
        json.add("points", std::move(points));
    } else if (object.shape == Shape::Text) {
        addText(json, object.text);
    } else if (object.shape == Shape::Tile) {
        addTile(json, object.tile);
    }
    return withProperties(std::move(json), object.properties, object.extras);
}

Object readObject(const Json& json, JsonFaults& faults)
{
    JsonFields fields(json, faults);
    // A shape that this version does not know stays among the extras, and acts as its rectangle.
    const bool known = !json["shape"].isString() || shapeWords.parse(json["shape"].text());
    Object object{.id = readId(fields),
                  .name = fields.text("name", ""),
                  .className = fields.text("class", ""),
                  .shape = known ? fields.choice("shape", shapeWords, Shape::Rectangle) : Shape::Rectangle,
                  .position = fields.vec("at"),
                  .size = fields.vec("size", Vec{}),
                  .pivot = fields.vec("pivot", Vec{}),
                  .rotation = fields.number("rotation", 0),
                  .visible = fields.flag("visible", true),
                  .templateName = fields.text("template", ""),
                  .prefab = fields.text("prefab", ""),
                  .slant = fields.number("slant", 0)};
    if (object.slant != 0 && (object.slant < 1.0 / limits::imageSide || object.slant > limits::imageSide))
        fields.reject("slant", "must be a tile's width over its height");
    if (object.hasPoints())
        object.points = readPoints(fields);
    else if (object.shape == Shape::Text)
        object.text = readObjectText(fields);
    else if (object.shape == Shape::Tile)
        object.tile = readTile(fields);
    if (object.shape == Shape::Curve && object.points.size() % 3 != 1)
        fields.reject("points", "of a curve must be its start, and then three for each segment");
    object.properties = readProperties(fields);
    object.extras = fields.rest();
    return object;
}

} // namespace rw
