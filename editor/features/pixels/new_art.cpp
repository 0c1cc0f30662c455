#include "core/edit/art_edits.h"
#include "core/geometry/shapes.h"
#include "core/render/image_edits.h"
#include "core/render/images.h"
#include "core/render/qt_types.h"
#include "core/render/sheet_edits.h"
#include "editor/features/pixels/pixel_parts.h"

namespace rw::editor {
namespace {

/// One number is both sides. It is 0 if it cannot be read.
Size sizeIn(const QString& typed)
{
    return floored(parsePair(typed.toStdString()).value_or(Vec(std::clamp(typed.toInt(), 0, 1 << 20))));
}

QString sizeText(Size size)
{
    return Phrase("%1 x %2").with(size.x, size.y);
}

using MakeArt = std::function<Result<Project>(const std::string& name, Size first, Size second, IdSource& ids)>;

/// Asks for a name and one or two sizes, and opens the image that is made.
void askForArt(EditorContext& editor, const QString& title, const std::string& name,
               const std::vector<Prompt::Field>& sizes, const MakeArt& make)
{
    std::vector<Prompt::Field> fields{{"nameField", Tr::tr("Name"), Prompt::Field::Kind::Text, toQt(name)}};
    fields.insert(fields.end(), sizes.begin(), sizes.end());
    const auto accept = [&editor, title, make](const QStringList& answers) {
        const Project before = editor.document.committed();
        IdSource ids = IdSource::random();
        const std::string chosen = answers[0].trimmed().toStdString();
        if (!editor.document.apply(title + ' ' + toQt(chosen),
                                   make(chosen, sizeIn(answers[1]), sizeIn(answers.back()), ids)))
            return;
        if (!before.room(chosen) && editor.document.committed().room(chosen)) {
            editor.navigator.reveal(Subject{Subject::Kind::Room, chosen});
            return;
        }
        for (const auto& [file, asset] : ByName<Asset>(editor.document.committed().assets)) {
            if (!before.assets.contains(file))
                editor.tabs.show("image", file);
        }
    };
    const auto obstacle = [](const QStringList& answers) {
        const Size least = glm::min(sizeIn(answers[1]), sizeIn(answers.back()));
        return std::min(least.x, least.y) > 0 ? ""
                                              : Tr::tr("A size is one or two whole numbers, such as 16 or 16 x 24.");
    };
    editor.messages.prompt({title, "", Tr::tr("Create"), std::move(fields), accept, obstacle});
}

Prompt::Field sizeField(const QString& id, const QString& label, const QString& initial)
{
    return {id, label, Prompt::Field::Kind::Text, initial};
}

void askForRoom(EditorContext& editor, const Path& file)
{
    const Result<QImage> picture = inFile(file.string(), readFile(file).and_then(decodeUnchanged));
    if (!picture)
        return editor.messages.alert(Tr::tr("No room was made"), picture.error());
    const Project& project = editor.document.committed();
    askForArt(editor, Tr::tr("New room and tileset"), unusedArtName(project, ArtKind::Tileset, file.stem().string()),
              {sizeField("sizeField", Tr::tr("Tile size"), sizeText(project.settings->tileSize))},
              [&editor, pixels = pixelsIn(*picture)](const std::string& name, Size tile, Size, IdSource& ids) {
                  return roomFromPicture(editor.document.committed(), pixels, name, tile, ids);
              });
}

} // namespace

void addNewArtActions(Registrar& add, EditorContext& editor)
{
    const Document& document = editor.document;
    const auto image = [&] {
        askForArt(editor, Tr::tr("New image"), "image", {sizeField("sizeField", Tr::tr("Size"), sizeText(Size(64)))},
                  [&document](const std::string& name, Size size, Size, IdSource& ids) {
                      return addImage(document.committed(), name, {size}, ids).map([](const AddedAsset& added) {
                          return added.project;
                      });
                  });
    };
    const auto tileset = [&] {
        askForArt(editor, Tr::tr("New tileset"), unusedArtName(document.committed(), ArtKind::Tileset, "tiles"),
                  {sizeField("sizeField", Tr::tr("Tile size"), sizeText(document.committed().settings->tileSize)),
                   sizeField("countField", Tr::tr("Columns and rows"), sizeText({8, 4}))},
                  [&document](const std::string& name, Size tile, Size count, IdSource& ids) {
                      return newTileset(document.committed(), name, tile, count, ids);
                  });
    };
    const auto sprite = [&] {
        askForArt(editor, Tr::tr("New sprite"), unusedArtName(document.committed(), ArtKind::Sprite, "sprite"),
                  {sizeField("sizeField", Tr::tr("Frame size"), sizeText(document.committed().settings->tileSize)),
                   sizeField("countField", Tr::tr("Frames"), "4")},
                  [&document](const std::string& name, Size frame, Size count, IdSource& ids) {
                      return newSprite(document.committed(), name, frame, count.x, ids);
                  });
    };
    const auto room = [&editor] {
        editor.messages.chooseFiles({Tr::tr("Choose a picture of a level"),
                                     FileRequest::Mode::File,
                                     Tr::tr("Images"),
                                     {"png", "gif", "bmp", "webp", "ase", "aseprite"},
                                     [&editor](const std::vector<Path>& paths) { askForRoom(editor, paths.front()); }});
    };
    const Needs need(editor);
    add.actions({Menu::Assets, 10},
                {{"assets.new.image", Tr::tr("New Image…"), "image", {}, image, need.project},
                 {"assets.new.tileset", Tr::tr("New Tileset…"), "tiles", {}, tileset, need.project},
                 {"assets.new.sprite", Tr::tr("New Sprite…"), "sprite", {}, sprite, need.project},
                 {"assets.new.room", Tr::tr("Room from a Picture…"), "room", {}, room, need.project}});
}

} // namespace rw::editor
