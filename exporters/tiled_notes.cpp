#include "exporters/tiled_notes.h"

#include "core/edit/object_edits.h"
#include "core/foreign/tiled_conventions.h"

#include <fmt/format.h>

namespace rw {
namespace {

class Losses {
public:
    explicit Losses(const std::set<std::string_view>& carried) : m_carried(carried) {}

    void note(std::string_view owner, const Json& notes, const std::string& where)
    {
        // Counters and numbers that only Tiled needs, and what the import has worked in already.
        static const std::set<std::string_view> needless{"id",      "nextobjectid",   "nextlayerid",     "name",
                                                         "columns", "editorsettings", "objectalignment", "width",
                                                         "height"};
        const auto add = [&](std::string_view name) {
            if (!name.starts_with('#') && !needless.contains(name) && !m_carried.contains(name))
                m_firsts.try_emplace(fmt::format("{} of {}", name, owner), where);
        };
        for (const std::string& key : notes.keys()) {
            if (key != "renderorder" || notes[key] != "right-down")
                add(key);
        }
        for (const Json& xml : notes[tiled::keptElements].items())
            add(std::string_view(xml.text()).substr(1, xml.text().find_first_of(" />") - 1));
        for (const std::string& key : notes[tiled::keptText].keys())
            add(key);
    }

    template <class Thing>
    void noteThing(std::string_view owner, const Thing& thing, const std::string& where)
    {
        note(owner, thing.extras[tiled::notesKey], where);
        for (const Property& property : thing.properties) {
            // Its own, or that of one of its members or items.
            if (toText(property.extras[tiled::notesKey]).find("propertytype") != std::string::npos)
                m_firsts.try_emplace("propertytype of a property", where);
        }
    }

    void warn(Warnings& warnings) const
    {
        std::vector<std::string> all;
        all.reserve(m_firsts.size());
        for (const auto& [what, where] : m_firsts)
            all.push_back(fmt::format("{} (as in '{}')", what, where));
        if (!all.empty())
            warnings.push_back({fmt::format("only a Tiled export has a place for {}", fmt::join(all, ", "))});
    }

private:
    const std::set<std::string_view>& m_carried;
    std::map<std::string, std::string> m_firsts;
};

} // namespace

void warnOfTiledNotes(const Project& project, const std::set<std::string_view>& carried, Warnings& warnings)
{
    Losses losses(carried);
    for (const auto& entry : project.rooms) {
        losses.noteThing("a map", *entry.second, entry.first);
        for (const Shared<Layer>& layer : entry.second->layers)
            losses.noteThing("a layer", *layer, entry.first);
        forEachObject(*entry.second,
                      [&](const Layer&, const Object& object) { losses.noteThing("an object", object, entry.first); });
    }
    for (const auto& [name, tileset] : project.tilesets) {
        losses.noteThing("a tileset", *tileset, name);
        for (const auto& [key, tile] : tileset->tiles)
            losses.noteThing("a tile", tile, name);
    }
    for (const auto& [name, site] : project.sites)
        losses.noteThing("a world", *site, name);
    losses.warn(warnings);
}

} // namespace rw
