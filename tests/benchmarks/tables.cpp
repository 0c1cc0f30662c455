#include "core/edit/registry_edits.h"
#include "core/registry/bejson.h"
#include "core/registry/game_tables.h"
#include "editor/features/tables/table_page.h"
#include "tests/benchmarks/open_project.h"
#include "tests/support/sample_project.h"

#include <nlohmann/json.hpp>

namespace rw::test {
namespace {

/// With the first 14 columns of ActorStats.
std::string actorsText(int rows)
{
    TableDraft draft = gameTables().front().draft;
    draft.columns.resize(14);
    const TableFrame frame = *newTable(draft).frame;
    std::string text = frame.before;
    for (int row = 0; row < rows; ++row)
        text += fmt::format("{}\n    [\"actor_{}\", {}, 10, 2, 96, {}, \"#ffd257\", 3, 10, 2, 1, 120, null, false]",
                            row > 0 ? "," : "", row, row % 977, row % 31);
    return text + frame.after;
}

double megabytesToHold(const std::string& text)
{
    const double before = megabytesInUse();
    const Table table = must(readBejson(text));
    return megabytesInUse() - before;
}

/// For a page of scrolling, and for an edit, each until it is on the screen.
std::pair<double, double> secondsInTheWindow(int rows)
{
    const OpenProject open(must(withTable(blankProject("test"), "ActorStats", must(readBejson(actorsText(rows))))));
    open.openToFirstFrame();
    editor::RegistryModel& table =
        static_cast<editor::TablePage*>(open.context().tabs.show("table", "ActorStats"))->model;
    constexpr int times = 20;
    const auto timed = [&](const std::function<void(int)>& step) {
        return secondsFor([&] {
                   for (int index = 0; index < times; ++index) {
                       step(index);
                       open.window().grabWindow();
                   }
               })
               / times;
    };
    const double scrolling = timed([&](int index) { table.moveTo({1, rows / 2 + (index % 2 == 0 ? 40 : -40)}); });
    return {scrolling, timed([&](int index) { table.commitOrReport(QString::number(index)); })};
}

} // namespace

void measureTables()
{
    const std::string text = actorsText(100'000);
    const std::string million = actorsText(1'000'000);
    const double reading = secondsFor([&] { must(readBejson(text)); });
    report("Read 100,000 rows of 14 columns", reading, "nlohmann::json::parse",
           secondsFor([&] { std::ignore = nlohmann::json::parse(text); }), atMost(1));
    report("Read 1,000,000 rows", secondsFor([&] { must(readBejson(million)); }), "100,000", reading, linear);
    fmt::print("1,000,000 rows take {:.0f} MB; 100,000 take {:.1f} MB\n", megabytesToHold(million),
               megabytesToHold(text));
    const auto [scrollSmall, editSmall] = secondsInTheWindow(100);
    const auto [scrollLarge, editLarge] = secondsInTheWindow(100'000);
    report("Scroll 100,000 rows by a page", scrollLarge, "100 rows", scrollSmall, theSame);
    report("Edit a cell of them", editLarge, "100 rows", editSmall, theSame);
}

} // namespace rw::test
