#include "core/edit/saved_stamps.h"
#include "core/model/names.h"
#include "core/render/tile_art.h"
#include "editor/features/painting/painting_parts.h"
#include "editor/ui/paint_context.h"
#include "editor/ui/tr.h"

namespace rw::editor {

namespace {

void drawStamp(const PaintContext& context, const Box& box, const Stamp& stamp, EditorContext& editor)
{
    constexpr int mostCells = 16;
    const Size size = glm::min(stamp.size, Size(mostCells));
    const double side = box.width / std::max(size.x, size.y);
    stamp.cells.forEachIn(Rect::at({}, size), [&](Point cell, std::uint32_t place) {
        const auto& [tile, terrain] = stamp.legend[place - 1];
        const Box area = Box::at(box.centre() + (Vec(cell) - Vec(size) / 2.0) * side, Vec(side));
        if (tile)
            drawTileIcon(context.painter, editor.document.project(), *tile, area, editor.images);
        else
            context.painter.fillRect(toQt(area), toQt(editor.document.resolver().terrainTypes()[terrain].color));
    });
}

void takeUp(EditorContext& editor, const SavedStamp& saved)
{
    if (Stamp stamp = stampOf(saved); !stamp.empty())
        editor.viewport.palette.choose(std::move(stamp));
}

std::vector<Row> stampRows(EditorContext& editor)
{
    std::vector<Row> rows;
    for (const auto& [key, value] : editor.document.project().settings->stamps) {
        const std::string name = key;
        const SavedStamp saved = value;
        const auto rename = [&editor, name] {
            editor.messages.prompt(Tr::tr("Rename the stamp"), toQt(name), [&editor, name](const std::string& newName) {
                editor.document.apply(Tr::tr("Rename %1").with(name),
                                      renameStamp(editor.document.committed(), name, newName));
            });
        };
        const auto remove = [&editor, name] {
            editor.document.apply(Tr::tr("Delete stamp %1").with(name),
                                  withoutStamp(editor.document.committed(), name));
        };
        const QString keyText = editor.actions.named("stamp.use" + QString::number(saved.key))->keyText();
        rows.push_back(
            {.look = {.label = toQt(name), .detail = keyText.isEmpty() ? keyText : Tr::tr("key %1").with(keyText)},
             .click = [&editor, saved] { takeUp(editor, saved); },
             .doubleClick = rename,
             .menu =
                 [rename, remove] {
                     return std::vector{menuRow(Tr::tr("Rename…"), rename), menuRow(Tr::tr("Delete"), remove)};
                 },
             .drawing = {[&editor, saved](const PaintContext& context, const Box& box) {
                 drawStamp(context, box, stampOf(saved), editor);
             }}});
    }
    return rows;
}

/// Null if no stamp has that digit.
const std::pair<const std::string, SavedStamp>* stampWithKey(const Project& project, int key)
{
    const auto& stamps = project.settings->stamps;
    const auto found = std::ranges::find(stamps, key, [](const auto& each) { return each.second.key; });
    return found == stamps.end() ? nullptr : &*found;
}

std::string unusedStampName(const Project& project, const std::string& wanted)
{
    return unusedName(wanted, [&](const std::string& name) { return project.settings->stamps.contains(name); });
}

void addDigitActions(Registrar& add, EditorContext& editor, const Requirement& hasStamp)
{
    Document& document = editor.document;
    const Needs need(editor);
    for (int key = 1; key <= 9; ++key) {
        const QString digit = QString::number(key);
        const auto keep = [&editor, &document, key, digit] {
            const auto* old = stampWithKey(document.committed(), key);
            const std::string name =
                old ? old->first : unusedStampName(document.committed(), "stamp-" + digit.toStdString());
            if (document.apply(Tr::tr("Save stamp %1").with(name),
                               saveStamp(document.committed(), name, editor.viewport.palette.stamp(), key)))
                editor.messages.inform(Tr::tr("Press %1 to paint with this stamp again")
                                           .with(editor.actions.named("stamp.use" + digit)->keyOrTitle()));
        };
        add.actions({Menu::Room, 32, Tr::tr("Use a Stamp")},
                    {{"stamp.use" + digit,
                      Tr::tr("Use Stamp %1").with(digit),
                      "",
                      {digit},
                      [&editor, &document, key] { takeUp(editor, stampWithKey(document.committed(), key)->second); },
                      need.editedRoom && Requirement(Tr::tr("Store a stamp under that digit first"), [&document, key] {
                          return stampWithKey(document.project(), key) != nullptr;
                      })}});
        add.actions({Menu::Room, 32, Tr::tr("Store the Stamp")}, {{"stamp.store" + digit,
                                                                   Tr::tr("Store as Stamp %1").with(digit),
                                                                   "",
                                                                   {"Ctrl+" + digit},
                                                                   keep,
                                                                   need.editedRoom && hasStamp}});
    }
}

} // namespace

void addStamps(Registrar& add, EditorContext& editor)
{
    Palette& palette = editor.viewport.palette;
    const Needs need(editor);
    const Requirement hasStamp(Tr::tr("Choose tiles or terrain first"),
                               [&palette] { return !palette.stamp().empty(); });
    const auto turning = [&editor](Turn how) { return [&editor, how] { editor.viewport.tools.turn(how); }; };
    const auto save = [&editor, &palette] {
        editor.messages.prompt(Tr::tr("Save the stamp, named:"),
                               toQt(unusedStampName(editor.document.committed(), "stamp")),
                               [&editor, stamp = palette.stamp()](const std::string& name) {
                                   const Project project = editor.document.committed();
                                   if (editor.document.apply(Tr::tr("Save stamp %1").with(name),
                                                             saveStamp(project, unusedStampName(project, name), stamp)))
                                       editor.docks.show("stamps");
                               });
    };
    add.actions(
        {Menu::Room, 31, Tr::tr("Stamp")},
        {{"stamp.option.random",
          Tr::tr("Random Mode"),
          "random",
          {"D"},
          [&palette] { palette.toggleRandom(); },
          need.editedRoom,
          [&palette] { return palette.isRandom(); }},
         {"stamp.option.flipX",
          Tr::tr("Flip Horizontally"),
          "flip-x",
          {"X"},
          turning(Turn::FlipHorizontally),
          need.editedRoom},
         {"stamp.option.flipY",
          Tr::tr("Flip Vertically"),
          "flip-y",
          {"Y"},
          turning(Turn::FlipVertically),
          need.editedRoom},
         {"stamp.option.rotate", Tr::tr("Rotate Right"), "rotate", {"Z"}, turning(Turn::Clockwise), need.editedRoom},
         {"stamp.rotateLeft", Tr::tr("Rotate Left"), "", {"Shift+Z"}, turning(Turn::Anticlockwise), need.editedRoom},
         {"stamp.tile.save", Tr::tr("Save the Stamp…"), "plus", {}, save, need.project && hasStamp},
         {"stamp.tile.uses",
          Tr::tr("Find Uses of the Tile"),
          "",
          {},
          [&] { editor.navigator.reveal(UsesLocation{*palette.tile()}); },
          Requirement(Tr::tr("Choose a tile first"), [&palette] { return palette.tile().has_value(); })},
         {"stamp.tile.edit",
          Tr::tr("Edit the Tileset"),
          "",
          {},
          [&] { editor.tabs.show("tileset", palette.tileset()->name); },
          Requirement(Tr::tr("There are no tilesets yet"), [&palette] { return palette.tileset() != nullptr; })}});
    addDigitActions(add, editor, hasStamp);

    auto& rows =
        add.own<RowModel>([&editor] { return stampRows(editor); }).refreshOn(editor.document, &Document::stateChanged);
    QObject::connect(&palette, &Palette::chosen, &editor, &EditorContext::refresh);
    add.panel({.id = "stamps",
               .title = Tr::tr("Stamps"),
               .icon = "duplicate",
               .place = palettePlace,
               .modes = {Mode::Paint},
               .rows = &rows,
               .emptyText =
                   Tr::tr("Choose some tiles, or right-drag over a room, and press + to keep them with the project."),
               .actions = {"stamp.tile.save"},
               .isAvailable = [&editor] { return editor.document.hasProject(); },
               .help = "rooms.md"});
}

} // namespace rw::editor
