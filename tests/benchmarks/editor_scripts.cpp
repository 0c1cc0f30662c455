#include "core/edit/room_edits.h"
#include "editor/scripting/tools.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/suite.h"

namespace rw::test {

void measureEditorScripts()
{
    IdSource ids(1);
    const Project blank = must(newRoom({}, "room", {1024, 1024}, {16, 16}, ids));
    const auto run = [](const Project& project, const std::string& text) {
        return must(tools::runScript(project, {"bench.lua", "local layer = project.room('room').terrain\n" + text}, {},
                                     {}))
            .project;
    };
    const std::string list =
        "local cells = {}\nfor cell = 1, 1 << 20 do cells[cell] = cell % 7 == 0 and 'solid' or '' end\n";
    const double listed = secondsFor([&] { run(blank, list); });
    const Project painted = run(blank, list + "layer:set_cells(cells)");
    report("A script makes and paints 1024x1024 cells",
           secondsFor([&] { run(blank, list + "layer:set_cells(cells)"); }), "only making the list", listed);
    report("A script reads them", secondsFor([&] { run(painted, "layer:cells()"); }), "only making the list", listed);
}

} // namespace rw::test
