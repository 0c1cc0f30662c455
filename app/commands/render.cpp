#include "app/command.h"
#include "app/fonts.h"
#include "core/base/text.h"
#include "core/store/file_batch.h"
#include "exporters/image/png_export.h"

namespace rw::app {
namespace {

std::string checkUsage(const Arguments& arguments)
{
    const std::string extension = foldCase(Path(arguments.text("--out")).extension().string());
    if (!extension.empty() && extension != ".png")
        return "--out: the picture is a PNG file, so its name must end in .png";
    if (arguments.has("--sprite"))
        return subjectsOf(arguments).empty() ? "" : "give only one of --room, --site, --world and --sprite";
    return arguments.has("--frame") ? "--frame is for --sprite" : checkOneSubject(arguments);
}

Result<> render(const Arguments& arguments)
{
    if (arguments.has("--sprite"))
        return renderSprite(arguments);
    RW_TRY(const Project project, loadProject(arguments));

    const Fonts fonts(arguments.program);
    Warnings warnings;
    const PictureOptions options{arguments.number("--scale", 1), arguments.has("--tiles-only")};
    RW_TRY(FileBatch::Producer png, pictureWriter(project, subjectsOf(arguments).front(), options, warnings));
    FileBatch file;
    file.stream(arguments.text("--out"), std::move(png));
    RW_CHECK(writeOutputs(file, arguments));
    printWarnings(warnings);
    return {};
}

} // namespace

Commands renderCommands()
{
    return {{"render",
             "Draw a room, a site, a world or a sprite's frame to a PNG file",
             "render --world overworld --out map.png --scale 0.5",
             {{"--room", "The room to draw", Form::Text, "NAME"},
              {"--site", "The site to draw", Form::Text, "NAME"},
              {"--world", "The world to draw", Form::Text, "NAME"},
              {"--sprite", "The sprite to draw", Form::Text, "NAME"},
              {"--frame", "Its frame, from 0", Form::Integer},
              {.name = "--out", .help = "The picture to write", .valueName = "FILE.png", .required = true},
              {"--scale", "1 by default", Form::Positive},
              {"--tiles-only", "Only the visible tile and image layers: no objects or terrain", Form::Flag},
              noClobber},
             render,
             checkUsage}};
}

} // namespace rw::app
