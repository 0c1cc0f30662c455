#include "core/check/checker.h"
#include "core/edit/paint_edits.h"
#include "core/issues/tracker.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"
#include "tests/support/sketches.h"

#include <random>

namespace rw::test {
namespace {

struct Costs {
    double search;
    double list;
    double page;
};

Costs costsWith(int count)
{
    const Scratch scratch;
    Tracker tracker(scratch / trackerFileName);
    std::mt19937 random(1);
    const auto words = [&](int many) {
        std::string text;
        while (many-- > 0)
            text += fmt::format("w{}x ", random() % 5000);
        return text;
    };
    must(tracker.write([&](Tracker::Session& session) -> Result<> {
        for (int number = 1; number <= count; ++number)
            RW_CHECK(session.put({.id = Id{static_cast<std::uint64_t>(number)},
                                  .number = number,
                                  .title = words(6),
                                  .description = words(30)}));
        return {};
    }));
    const auto secondsToRead = [&](const std::function<void(const Tracker::Session&)>& work) {
        return secondsFor([&] {
            must(tracker.read([&](const Tracker::Session& session) {
                work(session);
                return Result<>();
            }));
        });
    };
    return {secondsToRead([](const Tracker::Session& session) { session.search({"w123x"}); }),
            secondsToRead([](const Tracker::Session& session) { session.search({}); }),
            secondsToRead([count](const Tracker::Session& session) {
                for (int row = 0; row < 40; ++row)
                    must(session.issue(count / 2 + row, Tracker::Attachments::Left));
            })};
}

double secondsToRecheck(int rooms)
{
    Project project = siteOf({});
    for (int index = 0; index < rooms; ++index) {
        const std::string name = std::to_string(index);
        project = withObject(withSketch(project, name, Rows(32, std::string(32, '.'))), "spawn", {4, 4},
                             R"({"actor": "slime"})", name);
        project =
            index == 0 ? project : must(attach(project, keep, name, {std::to_string(index - 1)}, Linking::TwoWay));
    }
    Checker checker;
    checker.check(project);
    constexpr int edits = 100;
    int edit = 0;
    return secondsFor([&] {
               for (const int end = edit + edits; edit < end; ++edit) {
                   project =
                       must(paintTerrain(project, "5", std::vector{Point(edit % 30, 10 + edit / 30)}, "stone_wall"));
                   checker.check(project);
               }
           })
           / edits;
}

} // namespace

void measureIssues()
{
    const Costs many = costsWith(100'000);
    const Costs few = costsWith(1000);
    report("Search 100,000 issues for a word", many.search, "1,000", few.search, immediate);
    report("List them all", many.list, "1,000", few.list, immediate);
    report("Read a page of 40 as they are scrolled", many.page, "1,000", few.page, immediate);
    report("Paint a cell and check 1,000 rooms again", secondsToRecheck(1000), "10 rooms", secondsToRecheck(10),
           theSame);
}

} // namespace rw::test
