#include "core/store/report_file.h"

#include "core/base/text.h"
#include "core/store/common_fields.h"
#include "core/store/project_files.h"

namespace rw {
namespace {

constexpr std::size_t mostDeathsReported = 10'000;
constexpr std::size_t mostCellsReported = 100'000;

std::string shortText(JsonFields& fields, std::string_view key, std::size_t longest = 255)
{
    const std::string text = fields.text(key, "");
    if (text.size() > longest)
        fields.reject(key, fmt::format("must be at most {} bytes", longest));
    return xmlSafe(std::string_view(text).substr(0, longest));
}

Json writeVisited(const VisitedRoom& room)
{
    return Json::object()
        .addUnless("", "site", room.siteInstance)
        .add("instance", room.instance)
        .add("room", room.room);
}

VisitedRoom readVisited(JsonFields& fields)
{
    return {shortText(fields, "site"), shortText(fields, "instance"), shortText(fields, "room")};
}

Footsteps::Spot readSpot(const Json& json, JsonFaults& faults)
{
    JsonFields fields(json, faults);
    return {readVisited(fields), fields.point("cell", coordinateRange)};
}

Footsteps readFootsteps(JsonFields& file)
{
    Footsteps steps{.last = readSpot(file.object("end"), file.faults())};
    for (std::size_t count = 0; const Json& json : file.list("walked")) {
        JsonFields fields(json, file.faults());
        auto& cells = steps.walked[readVisited(fields)];
        for (const Json& cell : fields.list("cells")) {
            if (++count > mostCellsReported)
                break;
            if (const std::optional<Vec> at = toVec(cell);
                at && std::max(std::abs(at->x), std::abs(at->y)) <= coordinateRange.high)
                cells.emplace(floored(*at).x, floored(*at).y);
            else
                file.faults().reject(cell, "a cell must be a column and a row");
        }
    }
    const std::span<const Json> deaths = file.list("deaths");
    for (const Json& json : deaths.first(std::min(deaths.size(), mostDeathsReported)))
        steps.deaths.push_back(readSpot(json, file.faults()));
    return steps;
}

} // namespace

std::string fileText(const Report& report)
{
    Json walked = Json::array(Json::Layout::Block);
    for (const auto& [room, cells] : report.footsteps.walked) {
        Json list = Json::array();
        for (const auto& [x, y] : cells)
            list.push(Point(x, y));
        walked.push(writeVisited(room).add("cells", std::move(list)));
    }
    Json deaths = Json::array(Json::Layout::Block);
    for (const Footsteps::Spot& death : report.footsteps.deaths)
        deaths.push(writeVisited(death.room).add("cell", death.cell));
    Json file = fileHeader("report");
    file.add("game", report.game)
        .add("gameVersion", report.gameVersion)
        .add("note", report.note)
        .add("won", report.hasWon)
        .add("stateHash", report.stateHash.text());
    file.add("end", writeVisited(report.footsteps.last.room).add("cell", report.footsteps.last.cell))
        .add("deaths", std::move(deaths))
        .add("walked", std::move(walked));
    return toFileText(file.add("run", Json::verbatim(std::string(trimmed(fileText(report.run))))));
}

Result<Report> readReport(std::string_view text)
{
    if (text.size() > largestReport)
        return fail("a report may have {} MB", largestReport >> 20);
    return readProjectFile(text, "report", [](JsonFields& file) {
        const Result<Playtest> sent = readPlaytest(toText(file.object("run")), "report");
        if (!sent)
            file.reject("run", "cannot be read: " + sent.error().cause);
        const Playtest run = sent.value_or(Playtest());
        return Report{.game = shortText(file, "game"),
                      .gameVersion = shortText(file, "gameVersion"),
                      .note = shortText(file, "note", longestNote),
                      .run = {.id = {1},
                              .place = {run.place.world, run.place.site},
                              .room = run.room,
                              .input = run.input,
                              .extras = Json().add(std::string(agileKey), true),
                              .actions = run.actions},
                      .stateHash = Id::parse(file.text("stateHash", "")).value_or(Id()),
                      .hasWon = file.flag("won", false),
                      .footsteps = readFootsteps(file)};
    });
}

} // namespace rw
