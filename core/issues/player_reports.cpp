#include "core/issues/player_reports.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/issues/pins.h"
#include "core/store/project_files.h"
#include "core/store/report_file.h"

#include <numeric>

namespace rw {

Result<Report> readReportFile(const Path& file)
{
    std::error_code ignored;
    if (!isFile(file) || std::filesystem::file_size(file, ignored) > largestReport)
        return inFile<Report>(file.string(), fail("a report is a file of at most {} MB", largestReport >> 20));
    return inFile(file.string(), readText(file).and_then(readReport));
}

Result<Report> reportFor(const Project& project, const std::string& gameVersion, Report report)
{
    const bool knowsItsEnd = project.room(report.footsteps.last.room.room) != nullptr;
    if (report.game != project.settings->name && report.gameVersion != gameVersion && !knowsItsEnd)
        return fail("it is a report of another game, '{}'", report.game);
    for (auto& [visited, cells] : report.footsteps.walked)
        std::erase_if(cells, [room = project.room(visited.room)](const std::pair<int, int>& cell) {
            return !room || !room->cells().contains({cell.first, cell.second});
        });
    return report;
}

Issue issueOfReport(const Project& project, const std::string& gameVersion, const Report& report)
{
    constexpr std::size_t longestTitle = 80;
    const std::string_view note = trimmed(report.note);
    const std::string_view title = trimmed(note.substr(0, note.find('\n')));
    std::size_t length = 0;
    while (length < std::min(title.size(), longestTitle))
        length += std::max<std::size_t>(utf8Length(title.substr(length)), 1);
    const auto& [place, cell] = report.footsteps.last;
    const int frames = std::transform_reduce(report.run.input.begin(), report.run.input.end(), 0, std::plus(),
                                             std::mem_fn(&InputRun::frames));
    const bool hasChanged = report.gameVersion != gameVersion;
    Issue issue{.id = hashOf(fileText(report)),
                .title = title.empty() ? "A player's report from " + (place.room.empty() ? "the start" : place.room)
                                       : std::string(title.substr(0, length)) + (length < title.size() ? "…" : ""),
                .labels = {"player"},
                .playtest = fileText(report.run),
                .author = "A player"};
    issue.description = fmt::format(
        "{}{}They played {}:{:02}, to frame {}, and {}, with {}. {}", note, note.empty() ? "" : "\n\n", frames / 3600,
        frames / 60 % 60, frames, report.hasWon ? "won" : "did not win",
        countOf(report.footsteps.deaths.size(), "death"),
        hasChanged ? "The game had changed by the time that this was filed, so the replay may go differently."
                   : "The game had not changed when this was filed.");
    if (hasChanged)
        issue.labels.emplace_back("game-changed");
    if (const Room* room = project.room(place.room))
        issue.pin = pinAt(*room, glm::clamp(cell, Point(0), room->size - 1));
    return issue;
}

HeatMap HeatMap::of(std::span<const Report> reports)
{
    const auto goesOnFrom = [](const std::vector<InputRun>& longer, const std::vector<InputRun>& input) {
        return !input.empty() && longer.size() >= input.size() && longer != input
               && std::equal(input.begin(), input.end() - 1, longer.begin())
               && longer[input.size() - 1].keys == input.back().keys
               && longer[input.size() - 1].frames >= input.back().frames;
    };
    HeatMap heat;
    for (const Report& report : reports) {
        if (std::ranges::none_of(reports,
                                 [&](const Report& other) { return goesOnFrom(other.run.input, report.run.input); }))
            heat.add(report);
    }
    return heat;
}

void HeatMap::add(const Report& report)
{
    const auto count = [this](const VisitedRoom& room, std::pair<int, int> cell, int Counts::* what) {
        most.*what = std::max(most.*what, ++(rooms[room][cell].*what));
    };
    ++players;
    winners += report.hasWon ? 1 : 0;
    for (const auto& [room, cells] : report.footsteps.walked) {
        for (const std::pair<int, int>& cell : cells)
            count(room, cell, &Counts::walked);
    }
    for (const auto& [room, cell] : report.footsteps.deaths)
        count(room, {cell.x, cell.y}, &Counts::died);
    if (const auto& [room, cell] = report.footsteps.last; !report.hasWon)
        count(room, {cell.x, cell.y}, &Counts::gaveUp);
}

} // namespace rw
