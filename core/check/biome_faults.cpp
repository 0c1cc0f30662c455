#include "core/check/biome_faults.h"

#include "core/check/checks.h"
#include "core/registry/game_tables.h"

namespace rw {
namespace {

using Faults = std::vector<BiomeFault>;

auto setting(BiomeEntry entry, const char* key, double value)
{
    return [entry = std::move(entry), key, value](const Project& project, IdSource&) {
        return setInBiomeEntry(project, entry, key, value);
    };
}

/// An entry that an earlier one hides. If the two match the very same cells, moving it would only hide the other.
BiomeFault hidden(const std::string& message, const BiomeEntry& entry, std::size_t earlier, bool same)
{
    if (same)
        return {message, "Remove It",
                [entry](const Project& project, IdSource&) { return removeBiomeEntry(project, entry); }};
    return {message, "Move It Up",
            [entry, earlier](const Project& project, IdSource&) { return moveBiomeEntry(project, entry, earlier); }};
}

void checkType(const std::string& type, const KnownTypes& known, Faults& faults)
{
    if (type.empty())
        faults.push_back({"A rule has no type, and is passed over"});
    else if (!known.contains(type))
        faults.push_back({fmt::format("'{}' has no row in ObjectRules and no sprite, so its rule is passed over", type),
                          "Add the Type", [type](const Project& project, IdSource& ids) {
                              return addTerrainType(project, type, ids);
                          }});
}

void checkClusters(const Biome& biome, const KnownTypes& known, Noise noise, Faults& faults)
{
    for (std::size_t index = 0; index < biome.clusters.size(); ++index) {
        const Cluster& own = biome.clusters[index];
        const BiomeEntry entry{biome.id, "clusters", index};
        checkType(own.type, known, faults);
        const auto earlier = std::span(biome.clusters).first(index);
        const auto hiding = std::ranges::find_if(earlier, [&](const Cluster& other) {
            return known.contains(other.type) && other.threshold > 0 && noise == Noise::Classic
                   && other.size == own.size && other.threshold <= own.threshold;
        });
        if (own.threshold >= (noise == Noise::Classic ? 0.999 : 1))
            faults.push_back(
                {fmt::format("The cluster of {} never appears: the field never rises above its threshold", own.type),
                 "Set It to 0.7", setting(entry, "threshold", 0.7)});
        else if (own.threshold <= 0 && known.contains(own.type)
                 && (index + 1 < biome.clusters.size() || !biome.scatter.empty()))
            faults.push_back({fmt::format("The cluster of {} covers everything, so no later rule can fire", own.type),
                              "Set It to 0.7", setting(entry, "threshold", 0.7)});
        else if (hiding != earlier.end())
            faults.push_back(hidden(fmt::format("The cluster of {} never appears: in classic noise it has the same "
                                                "field as {}, which is of the same size",
                                                own.type, hiding->type),
                                    entry, hiding - earlier.begin(), hiding->threshold == own.threshold));
    }
}

void checkScatter(const Biome& biome, const KnownTypes& known, Noise noise, Faults& faults)
{
    const auto rollsOf = [](const Scatter& scatter) {
        int rolls = 0;
        while (rolls < 100 && rolls / 100.0 < scatter.probability)
            ++rolls;
        return rolls;
    };
    for (std::size_t index = 0; index < biome.scatter.size(); ++index) {
        const Scatter& own = biome.scatter[index];
        const BiomeEntry entry{biome.id, "scatter", index};
        checkType(own.type, known, faults);
        const auto earlier = std::span(biome.scatter).first(index);
        const auto hiding = std::ranges::find_if(earlier, [&](const Scatter& other) {
            return known.contains(other.type)
                   && (noise == Noise::Classic ? rollsOf(other) >= rollsOf(own) : other.probability >= 1);
        });
        if (own.probability <= 0)
            faults.push_back({fmt::format("The scatter of {} never appears: its chance is 0", own.type),
                              "Set It to 1 %", setting(entry, "probability", 0.01)});
        else if (hiding != earlier.end())
            faults.push_back(
                hidden(fmt::format("The scatter of {} never appears: {} comes first and {}", own.type, hiding->type,
                                   noise == Noise::Classic ? "is no rarer, and classic noise has one roll for both"
                                                           : "is certain"),
                       entry, hiding - earlier.begin(), rollsOf(*hiding) == rollsOf(own)));
    }
}

} // namespace

std::vector<BiomeFault> biomeFaults(const Biome& biome, const KnownTypes& known, Noise noise)
{
    if (!biome.fault.empty())
        return {{biome.fault}};
    if (biome.structured && biome.clusters.size() + biome.scatter.size() > 0)
        return {{"A structured biome uses none of its rules", "Make It Organic",
                 [id = biome.id](const Project& project, IdSource&) {
                     return setBiomeCell(project, id, "generationMode", "organic");
                 }}};
    Faults faults;
    checkClusters(biome, known, noise, faults);
    checkScatter(biome, known, noise, faults);
    return faults;
}

void checkBiomes(const Project& project, Problems& problems)
{
    std::set<std::pair<std::string, Noise>> used;
    for (const auto& [name, room] : project.rooms)
        used.emplace(room->biome, room->noise);
    const KnownTypes known = knownTypes(project);
    for (const auto& [id, noise] : used) {
        const std::optional<Biome> biome = findBiome(project, id);
        for (const BiomeFault& fault : biome ? biomeFaults(*biome, known, noise) : Faults())
            problems.push_back({.severity = Problem::Severity::Warning,
                                .message = fmt::format("Biome '{}': {}", id, fault.message),
                                .table = biomeTable,
                                .row = biome->row,
                                .fix = {fault.remedy, fault.fix}});
    }
}

} // namespace rw
