#include "app/command.h"
#include "app/fonts.h"
#include "core/base/text.h"
#include "core/store/file_batch.h"
#include "exporters/image/picture_3d.h"
#include "exporters/image/png_export.h"

namespace rw::app {
namespace {

std::string checkUsage(const Arguments& arguments)
{
    const std::string extension = foldCase(Path(arguments.text("--out")).extension().string());
    if (!extension.empty() && extension != ".png")
        return "--out: the picture is a PNG file, so its name must end in .png";
    const bool is3d = arguments.text("--view") == "3d";
    for (const std::string option : {"--eye", "--facing", "--pitch", "--size"}) {
        if (arguments.has(option) && !is3d)
            return option + " is for --view 3d";
    }
    for (const std::string option : {"--sprite", "--scale", "--tiles-only"}) {
        if (arguments.has(option) && is3d)
            return option + " is not for --view 3d";
    }
    for (const std::string option : {"--facing", "--pitch"}) {
        if (arguments.has(option) && !parseNumber(arguments.text(option)))
            return option + ": give a number of degrees";
    }
    if (const double pitch = arguments.number("--pitch", -1); pitch < -90 || pitch > (arguments.has("--eye") ? 90 : -1))
        return "--pitch: give from -90 to 90, and without --eye less than 0";
    if (arguments.has("--sprite"))
        return subjectsOf(arguments).empty() ? "" : "give only one of --room, --site, --world and --sprite";
    return arguments.has("--frame") ? "--frame is for --sprite" : checkOneSubject(arguments);
}

Result<> render3d(const Project& project, const Arguments& arguments)
{
    Warnings warnings;
    RW_TRY(std::string png,
           pictureIn3d(project, subjectsOf(arguments).front(),
                       {arguments.has("--eye") ? std::optional(arguments.pair("--eye")) : std::nullopt,
                        arguments.has("--facing") ? parseNumber(arguments.text("--facing")) : std::nullopt,
                        arguments.has("--pitch") ? parseNumber(arguments.text("--pitch")) : std::nullopt,
                        arguments.pair("--size", {1280, 720})},
                       warnings));
    RW_CHECK(writeOutput(arguments.text("--out"), std::move(png), arguments));
    printWarnings(warnings);
    return {};
}

Result<> render(const Arguments& arguments)
{
    if (arguments.has("--sprite"))
        return renderSprite(arguments);
    RW_TRY(const Project project, loadProject(arguments));

    const Fonts fonts(arguments.program);
    Warnings warnings;
    if (arguments.text("--view") == "3d")
        return render3d(project, arguments);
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
              {.name = "--view", .help = "2d by default", .choices = {"2d", "3d"}},
              {"--eye", "In 3D, the cell to stand in; with none, all is seen from above", Form::Point},
              {"--facing", "In 3D: 0 is right, and 90 down the map", Form::Text, "DEGREES"},
              {"--pitch", "In 3D: how far to look up", Form::Text, "DEGREES"},
              {"--size", "In 3D, of the picture; 1280x720 by default", Form::Size},
              noClobber},
             render,
             checkUsage}};
}

} // namespace rw::app
