#include "core/base/text.h"
#include "core/foreign/tiled_conventions.h"
#include "core/tiled/wang_reading.h"
#include "importers/tiled/tmx_tilesets.h"

#include <bit>

namespace rw::tiled {
namespace {

/// The colour that most tiles have, which the others are drawn against; 0 if they are drawn against nothing.
long long backgroundOf(const std::vector<WangTile>& tiles, unsigned used)
{
    std::map<long long, int> counts;
    for (const WangTile& each : tiles) {
        std::set<long long> colors;
        for (unsigned part = 0; part < 8; ++part) {
            if (used >> part & 1)
                colors.insert(each.colors[part]);
        }
        for (const long long color : colors)
            ++counts[color];
    }
    return std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first;
}

/// For each arrangement of the colour, as a bit for each part, the tiles that show it against the background.
std::map<unsigned, std::vector<RuleOutcome>> arrangementsOf(const std::vector<WangTile>& tiles, long long color,
                                                            long long background)
{
    std::map<unsigned, std::vector<RuleOutcome>> found;
    for (const WangTile& each : tiles) {
        unsigned parts = 0;
        bool plain = true;
        for (unsigned part = 0; part < 8; ++part) {
            parts |= each.colors[part] == color ? 1U << part : 0;
            plain = plain && (each.colors[part] == color || each.colors[part] == background || each.colors[part] == 0);
        }
        if (plain && parts != 0)
            found[parts].push_back({{{{}, each.tile}}, each.weight});
    }
    for (auto& [parts, outcomes] : found) {
        if (std::ranges::any_of(outcomes, [](const RuleOutcome& outcome) { return outcome.weight > 0; }))
            std::erase_if(outcomes, [](const RuleOutcome& outcome) { return outcome.weight <= 0; });
    }
    return found;
}

/// An edge is of the terrain if the cell across it is, and a corner if all the cells around it are.
std::vector<Condition> conditionsFor(unsigned parts, const std::string& key)
{
    std::vector<Condition> conditions{{{}, {key}}};
    const unsigned corners = parts & 0xaa;
    const unsigned cells = parts | corners >> 1 | corners << 1 | corners >> 7;
    for (unsigned part = 0; part < 8; ++part) {
        if (cells >> part & 1)
            conditions.push_back({wangPlaces[part], {key}});
    }
    return conditions;
}

/// The fullest arrangements come first, so each needs to say only where the terrain must be.
void addRules(RuleSet& set, const std::string& key, const std::map<unsigned, std::vector<RuleOutcome>>& arrangements)
{
    std::vector<std::pair<unsigned, std::vector<RuleOutcome>>> sorted(arrangements.begin(), arrangements.end());
    std::ranges::stable_sort(sorted, std::greater(), [](const auto& each) { return std::popcount(each.first); });
    sorted.emplace_back(0, std::vector(sorted.front().second));
    for (auto& [parts, outcomes] : sorted)
        set.rules.emplace_back(Rule{.id = set.id.derive(key).derive(std::to_string(parts)),
                                    .name = key,
                                    .conditions = conditionsFor(parts, key),
                                    .outcomes = std::move(outcomes)});
}

} // namespace

void addWangRules(ImportJob& job, XmlFile& file, pugi::xml_node tileset, const TileNumbering& numbering)
{
    const auto keyOf = [&](std::uint32_t number) { return numbering.keyOf(number); };
    for (const WangSet& wang : readWangSets(tileset, *job.project().tileset(numbering.tileset), keyOf)) {
        const std::string& setName = wang.name;
        const std::vector<WangTile>& tiles = wang.tiles;
        if (tiles.empty())
            continue;
        const long long background = backgroundOf(tiles, wang.places);
        const pugi::xml_node element = tileset.child("wangsets").find_child_by_attribute("name", setName.c_str());
        const auto build = [&](const std::string& name, Id id) -> Result<RuleSet> {
            RuleSet set{id, name};
            long long color = 0;
            for (const WangColor& each : wang.colors) {
                ++color;
                const auto arrangements = arrangementsOf(tiles, color, background);
                const std::string key = each.name.empty() ? fmt::format("{} {}", setName, color) : each.name;
                if (arrangements.empty()) {
                    job.warn(file.at(element ? element : tileset,
                                     fmt::format("the Wang colour '{}' has no tiles that rules can choose "
                                                 "between, and is only kept for Tiled",
                                                 key)));
                    continue;
                }
                job.addTerrainType(key, each.color == missingColor ? colorForKey(key) : each.color, TerrainShape::Open,
                                   "From the Wang set " + setName);
                addRules(set, key, arrangements);
            }
            return set;
        };
        const bool external = tileset == file.root();
        if (const Result<std::string> placed =
                job.place(&Project::ruleSets, "rule set", numbering.tileset + ' ' + setName,
                          external ? job.partOf(file.path(), setName) : Path(), build);
            !placed)
            job.warn(placed.error());
    }
}

} // namespace rw::tiled
