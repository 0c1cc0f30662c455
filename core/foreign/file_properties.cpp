#include "core/foreign/file_properties.h"

#include "core/base/text.h"
#include "core/model/names.h"
#include <set>

namespace rw {

bool canKeepPath(const std::string& path)
{
    static const std::set<std::string> taken{"assets",    "atlas",    "layers",     "registries", "rooms",
                                             "sites",     "sprites",  "terrain",    "tilesets",   "worlds",
                                             "game.json", "game.lua", "schema.json"};
    const std::vector<std::string_view> parts = split(path, '/');
    const std::string first = foldCase(parts.front());
    return std::ranges::all_of(parts, [](std::string_view part) { return checkName(part).has_value(); })
           && !taken.contains(first) && !first.ends_with(".csv") && !first.ends_with(".world");
}

std::string exportedPath(const std::string& asset)
{
    const std::string rest = asset.starts_with(gameFilesFolder) ? asset.substr(gameFilesFolder.size()) : "";
    return !rest.empty() && canKeepPath(rest) && !isMapPath(rest) ? rest : asset;
}

Json withExportedPaths(const Json& value)
{
    if (!value.isArray() && !value.isObject())
        return value.isString() ? Json(exportedPath(value.text())) : value;
    Json changed = value.isArray() ? Json::array(value.layout()) : Json::object(value.layout());
    for (std::size_t index = 0; index < value.items().size(); ++index) {
        if (Json item = withExportedPaths(value.items()[index]); value.isArray())
            changed.push(std::move(item));
        else
            changed.add(value.keys()[index], std::move(item));
    }
    return changed;
}

bool isMapPath(const std::string& path)
{
    const std::string folded = foldCase(path);
    return folded.ends_with(".tmx") || folded.ends_with(".tmj");
}

} // namespace rw
