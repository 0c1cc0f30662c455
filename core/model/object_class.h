#pragma once

#include "core/base/enum_names.h"
#include "core/base/result.h"
#include "core/model/color.h"
#include "core/model/property.h"

#include <map>

namespace rw {

/// The types that the editor can edit, as a Property or a Field spells them. A `point` is in pixels from its object, a
/// `row` is a key of a registry, and an `object` is the id of one in any room.
inline constexpr std::array<std::string_view, 11> fieldTypes{"bool", "int",   "float", "text", "color", "enum",
                                                             "file", "point", "list",  "row",  "object"};

/// A property that every object of a class has.
struct Field {
    std::string name;
    std::string type = "text";
    Json initial;                     ///< For an object with no value of its own.
    std::string itemType;             ///< Of a list.
    std::vector<std::string> options; ///< Of an enum, or a list of them.
    std::string registry;             ///< Of a row, or a list of them.
    Json extras;

    /// What a single value of it is: a list's items, or else the field itself.
    const std::string& valueType() const { return type == "list" ? itemType : type; }

    bool operator==(const Field&) const = default;
};

/// How a class's sprite fills an object's box.
enum class SpriteFit { Centre, Stretch, Inside, Cover, Repeat, Cropped, Uncropped, NineSlice };
inline constexpr EnumNames<SpriteFit, 8> spriteFitWords{
    {"center", "stretch", "inside", "cover", "repeat", "cropped", "uncropped", "nine-slice"}};

struct ObjectClass {
    Color color{160, 160, 164};
    std::string sprite;
    Size size{}; ///< Of a new object, in pixels. With none it is a point.
    std::vector<Field> fields;
    Json extras;
    SpriteFit fit = SpriteFit::Centre;
    Size nearBorders{}; ///< Of a nine-slice: left and top,
    Size farBorders{};  ///< and right and bottom.

    const Field* field(std::string_view name) const;

    bool operator==(const ObjectClass&) const = default;
};

using ObjectClasses = std::map<std::string, ObjectClass>;

/// The classes that play gives a meaning. A project may define one of them again, to add to it.
const ObjectClasses& builtInClasses();

/// The value that a new field of this type starts with.
Json emptyValueOf(std::string_view type);

} // namespace rw
