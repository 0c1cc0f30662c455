#include "core/base/text.h"
#include "core/pixels/palettes.h"
#include "core/render/image_edits.h"
#include "core/render/images.h"
#include "core/render/qt_types.h"
#include "editor/features/pixels/pixel_parts.h"

namespace rw::editor {
namespace {

void loadPalette(EditorContext& editor, PixelSession& session, const Path& file)
{
    const Result<std::vector<Color>> colors =
        inFile(file.string(), assetTypeOf(file.string()) == "image"
                                  ? readFile(file).and_then(decodeUnchanged).map(pixelsIn).map(paletteOf)
                                  : readPlainText(file).and_then(readPalette));
    if (colors)
        session.setPalette(Tr::tr("Load the palette %1").with(file.filename().string()), *colors);
    else
        editor.messages.alert(Tr::tr("The palette was not loaded"), colors.error());
}

std::optional<Color> colorIn(const QString& typed)
{
    return Color::parse('#' + typed.trimmed().remove('#').toStdString());
}

void askToChangeColor(EditorContext& editor, PixelSession& session)
{
    const auto accept = [&editor, &session](const QStringList& answers) {
        const Color from = colorIn(answers[0]).value();
        const Color to = colorIn(answers[1]).value();
        const Project before = editor.document.committed();
        const Result<Project> changed =
            withColorChanged(before, from, to, answers[2].toInt() == 0 ? "" : session.file());
        if (!editor.document.apply(Tr::tr("Change %1 to %2").with(from.text(), to.text()), changed))
            return;
        std::size_t images = 0;
        before.assets.diff(changed->assets, [&images](const std::string&, auto, auto) { ++images; });
        editor.messages.inform(Tr::tr("Changed it in %1").with(countOf(images, "image")));
        session.recount();
        session.pick(pixelOf(to));
    };
    const auto obstacle = [](const QStringList& answers) {
        return colorIn(answers[0]) && colorIn(answers[1]) ? "" : Tr::tr("A colour is such as #ff8800.");
    };
    QStringList places{Tr::tr("Every PNG image, and the palette")};
    if (!session.file().empty())
        places.append(toQt(session.file()));
    const Pixel second = session.ink(true).first;
    editor.messages.prompt({Tr::tr("Change a colour everywhere"),
                            "",
                            Tr::tr("Change"),
                            {{"fromField", Tr::tr("From"), Prompt::Field::Kind::Text, session.text()},
                             {"toField", Tr::tr("To"), Prompt::Field::Kind::Text,
                              second == 0 ? session.text() : toQt(colorOfPixel(second).text())},
                             {"choice:In", Tr::tr("In"), Prompt::Field::Kind::Choice, {}, places}},
                            accept,
                            obstacle});
}

} // namespace

void addPaletteActions(Registrar& add, EditorContext& editor, PixelSession& session)
{
    const auto load = [&] {
        editor.messages.chooseFiles(
            {Tr::tr("Load a palette"),
             FileRequest::Mode::File,
             Tr::tr("Palettes and images"),
             {"gpl", "hex", "png", "gif", "ase", "aseprite"},
             [&](const std::vector<Path>& paths) { loadPalette(editor, session, paths.front()); }});
    };
    const auto take = [&] {
        session.setPalette(
            Tr::tr("Take the palette from an image"),
            pixelsOf(editor.document.committed(), session.file()).map(paletteOf).value_or(session.palette()));
    };
    const auto addColor = [&session] {
        std::vector<Color> colors = session.palette();
        if (const Color color = colorOfPixel(session.ink().first);
            std::ranges::count(colors, color) == 0 && colors.size() < mostPaletteColors)
            colors.push_back(color);
        session.setPalette(Tr::tr("Add a colour to the palette"), std::move(colors));
    };
    const auto clear = [&session] {
        session.setPalette(Tr::tr("Clear the palette"), {});
        session.recount();
    };
    const Requirement project = Needs(editor).project;
    add.actions(
        {Menu::Assets, 12, Tr::tr("Palette")},
        {{"pixels.palette.load", Tr::tr("Load a Palette…"), "folder", {}, load, project},
         {"pixels.palette.take",
          Tr::tr("Use This Image's Colours"),
          "",
          {},
          take,
          project && Requirement(Tr::tr("Open an image first"), [&session] { return !session.file().empty(); })},
         {"pixels.palette.add", Tr::tr("Add the Colour"), "plus", {}, addColor, project},
         {"pixels.palette.clear",
          Tr::tr("Clear the Palette"),
          "",
          {},
          clear,
          project
              && Requirement(Tr::tr("The project has no palette, so each image offers its own colours"),
                             [&editor] { return !editor.document.committed().settings->palette.empty(); })},
         {"pixels.palette.change",
          Tr::tr("Change a Colour Everywhere…"),
          "same",
          {},
          [&] { askToChangeColor(editor, session); },
          project}});
    add.destination<FilesLocation>([&](const FilesLocation& files) {
        const std::string suffix = files.paths.size() == 1 ? foldCase(files.paths[0].extension().string()) : "";
        if (!editor.document.hasProject() || (suffix != ".gpl" && suffix != ".hex"))
            return false;
        loadPalette(editor, session, files.paths[0]);
        return true;
    });
}

} // namespace rw::editor
