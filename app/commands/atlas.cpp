#include "app/command.h"
#include "core/base/text.h"
#include "exporters/atlas/atlas_export.h"
#include "exporters/export.h"

namespace rw::app {
namespace {

Result<> pack(const Arguments& arguments)
{
    RW_TRY(const Project project, loadProject(arguments));
    RW_CHECK(checkUndamaged(project));
    const AtlasOptions usual;
    const AtlasOptions options{arguments.text("--name", usual.name), arguments.integer("--padding", usual.padding),
                               arguments.integer("--extrude", usual.extrusion),
                               arguments.integer("--max-size", usual.largestSide), arguments.has("--used-only")};
    ImageLibrary images;
    RW_TRY(const Atlas atlas, packAtlas(project, options, images));
    RW_TRY(const Outputs::Outcome written, writeAtlas(atlas, arguments.text("--out"), clobberOf(arguments)));
    printWarnings(atlas.warnings);
    printWarnings(written.warnings);
    report(fmt::format("Packed {} on {}\n", countOf(atlas.frames, "frame"), countOf(atlas.pages.size(), "page")));
    return {};
}

} // namespace

Commands atlasCommands()
{
    return {{"atlas",
             "Pack the tiles and sprites into PNG pages, with TexturePacker's JSON",
             "atlas --out build/art --extrude 1 --used-only",
             {{.name = "--out", .help = "The folder to write to", .valueName = "DIR", .required = true},
              {"--name", "Of the files; atlas by default", Form::Text, "NAME"},
              {"--padding", "Pixels between pictures; 2 by default", Form::Integer},
              {"--extrude", "Pixels of each picture's edge to repeat around it; 0 by default", Form::Integer},
              {"--max-size", "Of a page's sides; 2048 by default", Form::Integer},
              {"--used-only", "Leave out the tiles that no room has", Form::Flag},
              noClobber},
             pack}};
}

} // namespace rw::app
