#include "exporters/export.h"

#include "app/command.h"
#include "core/base/text.h"

namespace rw::app {
namespace {

Result<> exportTo(const Arguments& arguments)
{
    RW_TRY(const Project project, loadProject(arguments));
    RW_TRY(const Exported exported, exportProject(project, arguments.text("--format"), arguments.text("--out")));
    printWarnings(exported.warnings);
    fmt::print("Wrote {} to {}; {} unchanged\n", countOf(exported.files.written, "file"), arguments.text("--out"),
               exported.files.unchanged);
    return {};
}

} // namespace

Commands exportCommands()
{
    std::vector<std::string> formats;
    for (const ExportFormat& format : exportFormats())
        formats.emplace_back(format.name);
    return {{"export",
             "Write the project for a game or for Tiled",
             "export --format tmx --out build/maps",
             {{.name = "--format", .help = "What to write", .choices = formats, .required = true},
              {.name = "--out", .help = "The folder to write into", .valueName = "DIR", .required = true}},
             exportTo}};
}

} // namespace rw::app
