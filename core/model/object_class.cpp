#include "core/model/object_class.h"

#include "core/registry/game_tables.h"

namespace rw {

const Field* ObjectClass::field(std::string_view name) const
{
    const auto found = std::ranges::find(fields, name, &Field::name);
    return found == fields.end() ? nullptr : &*found;
}

const ObjectClasses& builtInClasses()
{
    static const Field key{.name = "key", .initial = ""};
    static const Field event{.name = "event", .type = "row", .registry = "Events"};
    static const Field path{.name = "path", .type = "object"};
    static const ObjectClasses classes{
        {"anchor", {.color = {255, 200, 87}}},
        {"camera", {.color = {120, 200, 255}, .size = {320, 180}}},
        {"decal", {.color = {240, 160, 200}}},
        {"door", {.color = {196, 140, 84}, .size = {16, 16}, .fields = {key}}},
        {"goal", {.color = {255, 224, 102}, .size = {16, 16}}},
        {"key", {.color = {255, 184, 48}, .fields = {key}}},
        // These, and `decal`, have no fields, since a game may have objects of their names that mean something else.
        {"light", {.color = {255, 214, 150}}},
        {"model", {.color = {170, 190, 210}}},
        {"path", {.color = {128, 222, 234}}},
        {"pickup", {.color = {102, 187, 255}, .fields = {{.name = "item", .type = "row", .registry = "Items"}}}},
        {"platform",
         {.color = {128, 222, 234},
          .size = {48, 8},
          .fields = {path, {.name = "speed", .type = "float", .initial = 40}}}},
        {"spawn",
         {.color = {240, 96, 93},
          .fields = {{.name = "actor", .type = "row", .registry = actorStatsTable}, event, path}}},
        {"start", {.color = {94, 214, 128}}},
        {"trigger",
         {.color = {209, 140, 255},
          .size = {32, 32},
          .fields = {event, {.name = "depth", .type = "int"}, {.name = "once", .type = "bool", .initial = false}}}},
    };
    return classes;
}

Json emptyValueOf(std::string_view type)
{
    if (type == "bool")
        return false;
    if (type == "int" || type == "float")
        return 0;
    return type == "text" ? Json("") : type == "list" ? Json::array() : Json();
}

} // namespace rw
