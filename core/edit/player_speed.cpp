#include "core/edit/player_speed.h"

#include "core/edit/registry_edits.h"
#include "core/registry/column_edits.h"
#include "core/registry/game_tables.h"

#include <cmath>

namespace rw {
namespace {

std::optional<std::size_t> rowOfPlayer(const Project& project)
{
    const Registry* stats = project.registry(actorStatsTable);
    const std::optional<std::size_t> column = stats ? stats->table.findColumn("actor_type") : std::nullopt;
    for (std::size_t row = 0; column && row < stats->table.rows.size(); ++row) {
        if (stats->table.cell(row, *column).text() == project.settings->player)
            return row;
    }
    return std::nullopt;
}

} // namespace

double playerSpeed(const Project& project)
{
    constexpr double usual = 6;
    const std::optional<std::size_t> row = rowOfPlayer(project);
    const Table* table = row ? &project.registry(actorStatsTable)->table : nullptr;
    const std::optional<std::size_t> column = table ? table->findColumn("speed") : std::nullopt;
    const std::optional<double> pixels = column ? table->cell(*row, *column).number() : std::nullopt;
    return pixels ? *pixels / project.settings->tileSize.x : usual;
}

Result<Project> setPlayerSpeed(const Project& project, double tilesPerSecond, IdSource& ids)
{
    if (std::isnan(tilesPerSecond) || tilesPerSecond < 0 || tilesPerSecond > 100)
        return fail("it must be from 0 to 100");
    const Json pixels = std::llround(tilesPerSecond * project.settings->tileSize.x);
    const std::optional<std::size_t> row = rowOfPlayer(project);
    if (!row)
        return addRecord(project, actorStatsTable,
                         Json::object()
                             .add("actor_type", project.settings->player)
                             .add("max_health", 100)
                             .add("atk", 0)
                             .add("def", 0)
                             .add("speed", pixels),
                         ids);
    Table table = project.registry(actorStatsTable)->table;
    if (!table.findColumn("speed")) {
        RW_TRY(table, withColumnAdded(table, "speed", "integer", ids));
    }
    RW_TRY(table, table.withCell(*row, *table.findColumn("speed"), pixels));
    return withTable(project, actorStatsTable, std::move(table));
}

} // namespace rw
