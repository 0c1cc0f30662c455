#pragma once

#include "core/base/enum_names.h"
#include "core/base/id.h"
#include "core/geometry/grid_geometry.h"
#include "core/model/color.h"
#include "core/model/property.h"
#include "core/model/tile.h"

namespace rw {

enum class Shape { Rectangle, Point, Ellipse, Polygon, Polyline, Text, Tile, Curve, Capsule };
inline constexpr EnumNames<Shape, 9> shapeWords{
    {"rectangle", "point", "ellipse", "polygon", "polyline", "text", "tile", "curve", "capsule"}};

struct ObjectText {
    std::string content;
    std::string font; ///< Empty for the default.
    int pixelSize = 16;
    Color color;
    bool wrap = false;

    bool operator==(const ObjectText&) const = default;
};

struct Object {
    Id id;
    std::string name;
    std::string className;
    Shape shape = Shape::Rectangle;
    Vec position{}; ///< Of the pivot, in the room's pixels.
    Vec size{};
    Vec pivot{};         ///< As a fraction of the size: 0,0 is the top left and 0.5,1 the middle of the bottom edge.
    double rotation = 0; ///< Degrees clockwise around the pivot.
    bool visible = true;
    /// From the position. A curve's are cubic Bézier segments: its start, then two controls and an end for each.
    std::vector<Vec> points;
    ObjectText text;
    Tile tile;
    Properties properties;
    Json extras;
    std::string templateName; ///< It follows this template of the project's, in all that it has not changed.
    std::string prefab;       ///< The tiles, terrain and objects of this room are laid where it is.

    /// Not 0 for a shape that lies flat on an isometric floor: a cell's width over its height. Its size and points then
    /// run along the grid's axes, on which a cell is as long as it is high.
    double slant = 0;

    /// For lists and messages: its name, else its class, else its shape.
    std::string label() const
    {
        return !name.empty() ? name : !className.empty() ? className : std::string(shapeWords.of(shape));
    }
    bool hasPoints() const { return shape == Shape::Polygon || isLine(); }
    bool isLine() const { return shape == Shape::Polyline || shape == Shape::Curve; }
    bool hasPicture() const { return shape == Shape::Tile || shape == Shape::Text; }
    bool hasBox() const { return !hasPoints() && shape != Shape::Point; }
    /// Its points, with a curve made of short straight pieces.
    std::vector<Vec> flatPoints() const;
    /// From the position, before rotation.
    Box localBox() const { return Box::at(-pivot * size, size); }
    /// Slants and rotates a point given from the position, and places it in the room.
    Vec toRoom(Vec local) const;
    Vec toLocal(Vec inRoom) const;
    /// The shape's corners in the room, rotation included. An ellipse has many and a point has one.
    std::vector<Vec> outline() const;

    /// For a room of this grid. Its points stay where they are seen.
    void layOn(const GridGeometry& grid);

    bool operator==(const Object&) const = default;
};

/// The class of the object that play starts from.
inline constexpr std::string_view startClass = "start";
inline constexpr std::string_view anchorClass = "anchor";
// These three are for the 3D view.
inline constexpr std::string_view lightClass = "light";
inline constexpr std::string_view decalClass = "decal";
inline constexpr std::string_view modelClass = "model";

constexpr bool isClassFor3d(std::string_view name)
{
    return name == lightClass || name == decalClass || name == modelClass;
}

} // namespace rw
